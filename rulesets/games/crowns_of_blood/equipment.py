"""Which kit a character has, and all that is in it."""

from collections import Counter

from rulesets.engine.ask import Ask
from rulesets.engine.facts import Possession
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.questions import SELECT, Option, PickOne, Texts, yes_or_no
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import counted

from .facts import Facts, coins

BEST_OUTFIT, SAND_STEED_BEARS = 7, 12


def steps_down(facts: Facts) -> bool:
    if facts.inherits_outfit:
        return False
    if facts.legitimacy != "trueborn" or facts.fostered:
        return True
    return facts.birth_order >= 3 if facts.sex == "male" or facts.home == "dorne" else facts.brother_of_age


def kit_key(facts: Facts, rules: Rulebook, foster_outfit: int | None) -> str:
    outfit = foster_outfit or rules["father_class"][facts.father_class].get("outfit")
    if not outfit:
        return f"outfit_{min(facts.upgrades, BEST_OUTFIT)}" if facts.upgrades else "sellsword"
    if not foster_outfit and (own := rules["cultures"][facts.culture].get("kit")):
        return str(own)
    return f"outfit_{min(max(1, outfit - steps_down(facts)) + facts.upgrades, BEST_OUTFIT)}"


def _foster_outfit(facts: Facts, ask: Ask) -> int | None:
    families = [
        Option("birth_family", "Your birth family", f"{ask.rules['kits'][kit_key(facts, ask.rules, None)].label}."),
        Option("foster_family", "Your foster family", "Their class is rolled, on the father’s table with +10."),
    ]
    question = PickOne(key="equipped_by", label="Who equips you?", options=families, default="birth_family")
    if not facts.fostered or ask.choice(question) == "birth_family":
        return None
    foster = ask.table("foster_class", "Foster family", "father_class", bonus=10, binds=("equipped_by",))
    return int(foster.get("outfit", 1))


def equipment(facts: Facts, ask: Ask) -> None:
    rules, foster_outfit = ask.rules, _foster_outfit(facts, ask)
    kit, region = rules["kits"][kit_key(facts, rules, foster_outfit)], facts.region if foster_outfit else facts.home
    knight = rules["father_class"][facts.father_class].get("knight")
    regional = kit.get(region) if region in ("north", "dorne") else None
    armor = rules["armor"][regional or (knight and kit.get("knight")) or kit["armor"]]
    items = [row for row in rules["kit_items"].where(kit=kit.key) if row.get("region", region) == region]
    things = [
        Possession(armor.label, details={"armor": armor["points"]}),
        Possession("Shield", kit.get("shields", 0), "shield"),
        *(Possession(row.label, row.get("count", 1), origin=row.origin) for row in items),
        Possession(f"Clothing worth {coins(kit.get('clothing', 0))}", details={"clothing": kit.get("clothing", 0)}),
    ]
    ask.say(f"{kit.label}: {'; '.join(str(thing) for thing in things if thing.count)}.")
    things += _horses(ask, kit, dornish="dorne" in (region, facts.home)) + _weapons(ask, kit)
    count = features(facts["app"])
    label = f"Your {counted(count, 'distinctive feature')}"
    facts.features = ask.choice(
        Texts(key="distinctive_features", label=label, most=count, noun="feature", examples=FEATURES, default=[])
    )
    for thing in things:
        thing.details["outfit"] = 1
    facts.kit, facts.gear = kit.key, [thing for thing in things if thing.count > 0] + facts.gear
    luck = facts.scores.get("cash_stars", Figure())
    facts.scores["cash_stars"] = Figure(Figure.of(kit.label, kit.get("cash", 0), kit.origin).terms + luck.terms)
    if armor["points"] > SAND_STEED_BEARS and any(thing.key == "sand_steed" for thing in facts.gear):
        ask.warn("equipment", "This armour is too heavy to wear on a sand steed in battle.")


FEATURES = [
    "A broken nose",
    "Very pale eyes",
    "A booming laugh",
    "A burn on one hand",
    "Hair to the waist",
    "A soft voice",
]


def features(appearance: int) -> int:
    return 1 if 10 <= appearance <= 12 else 2 if 7 <= appearance <= 16 else 3


def _horses(ask: Ask, kit: Row, dornish: bool) -> list[Possession]:
    table = ask.rules["horses"]
    horses = Counter({row.key: kit.get(row.key, 0) for row in table.rows})
    label = "Trade your courser and rounsey for a destrier and a stot?"
    if dornish:
        horses["sand_steed"] += horses.pop("destrier", 0) + horses.pop("courser", 0)
    elif kit.get("trade") and ask.offer(yes_or_no("trade_horses", label, default=False)):
        horses.update(courser=-1, rounsey=-1, destrier=1, stot=1)
    stable = [Possession(table[key].label, count, key, details={"horse": 1}) for key, count in (+horses).items()]
    if stable:
        ask.say(f"Horses: {', '.join(map(str, stable))}.")
    return stable


def _weapons(ask: Ask, kit: Row) -> list[Possession]:
    table = ask.rules["weapons"]
    racks = [("A one-handed weapon", table.where(one_handed=True))] * min(kit.get("one_handed", 0), 20)
    racks += [("One of these", [table[key] for key in kit["either"]])] if kit.get("either") else []
    racks += [("Any other weapon", list(table))] * min(kit.get("any", 0), 20)
    chosen = Counter(
        ask.offer(
            PickOne(
                key=f"weapon.{number}",
                label=f"{label} ({number} of {len(racks)})" if racks[1:] else label,
                options=[Option.of(row) for row in rack],
                default=rack[0].key,
                origin=table.origin,
                widget=SELECT,
            )
        )
        for number, (label, rack) in enumerate(racks, 1)
        if rack
    )
    return [Possession(table[key].label, count, origin=Origin.STAND_IN) for key, count in chosen.items()]
