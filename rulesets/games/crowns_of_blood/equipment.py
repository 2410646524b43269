"""Which kit a character has, and all that is in it."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from rulesets.engine.ask import Ask
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.questions import SELECT, Option, PickOne, Texts, yes_or_no
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.things import Thing
from rulesets.engine.words import counted

from .facts import OUTFIT, Facts, coins

WORST_OUTFIT = 1
BEST_OUTFIT = 7
FOSTER_FAMILY_BONUS = 10
# The most armour points that a sand steed can carry into battle.
SAND_STEED_BEARS = 12
# A GM's own kit could ask for any number of weapons.
MOST_WEAPONS_OF_A_KIND = 20

EXAMPLE_FEATURES = [
    "A broken nose",
    "Very pale eyes",
    "A booming laugh",
    "A burn on one hand",
    "Hair to the waist",
    "A soft voice",
]


def equipment(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    foster_outfit = _ask_foster_outfit(facts, ask)
    kit = rules["kits"][_kit_key(facts, rules, foster_outfit)]
    # The region of the family that equips the character.
    region = facts.region if foster_outfit else facts.home
    armor = _armor(facts, rules, kit, region)

    outfit = _fixed_items(rules, kit, armor, region)
    ask.say(f"{kit.label}: {'; '.join(str(item) for item in outfit if item.count)}.")
    outfit += _horses(ask, kit, dornish="dorne" in (region, facts.home))
    outfit += _weapons(facts, ask, kit)
    facts.features = ask.choice(_features_question(facts))

    _equip(facts, kit, outfit)
    has_sand_steed = any(item.row == "sand_steed" for item in facts.things)
    if has_sand_steed and armor["points"] > SAND_STEED_BEARS:
        ask.warn("equipment", "This armour is too heavy to wear on a sand steed in battle.")


def _ask_foster_outfit(facts: Facts, ask: Ask) -> int | None:
    """The number of the foster family's outfit, or None if the birth family equips the character."""
    if not facts.fostered:
        return None
    birth_kit = ask.rules["kits"][_kit_key(facts, ask.rules, foster_outfit=None)]
    families = [
        Option("birth_family", "Your birth family", f"{birth_kit.label}."),
        Option("foster_family", "Your foster family", "Their class is rolled, on the father’s table with +10."),
    ]
    family = ask.choice(PickOne(key="equipped_by", label="Who equips you?", options=families, default="birth_family"))
    if family == "birth_family":
        return None
    foster_class = ask.table(
        "foster_class", "Foster family", "father_class", bonus=FOSTER_FAMILY_BONUS, binds=("equipped_by",)
    )
    return int(foster_class.get("outfit", WORST_OUTFIT))


def _kit_key(facts: Facts, rules: Rulebook, foster_outfit: int | None) -> str:
    """The first kit that fits: the foster family's, a sellsword's, the culture's own, or the father's outfit."""
    if foster_outfit:
        return _numbered_outfit(facts, foster_outfit)
    fathers_outfit = rules["father_class"][facts.father_class].get("outfit")
    if not fathers_outfit:
        return _sellswords_kit(facts)
    if cultural_kit := rules["cultures"][facts.culture].get("kit"):
        return str(cultural_kit)
    return _numbered_outfit(facts, fathers_outfit)


def _sellswords_kit(facts: Facts) -> str:
    if not facts.upgrades:
        return "sellsword"
    return f"outfit_{min(facts.upgrades, BEST_OUTFIT)}"


def _numbered_outfit(facts: Facts, family_outfit: int) -> str:
    """The key of the family's outfit, after any step down for birth and then any upgrades from luck."""
    number = family_outfit - 1 if _steps_down(facts) else family_outfit
    number = max(number, WORST_OUTFIT)
    number = min(number + facts.upgrades, BEST_OUTFIT)
    return f"outfit_{number}"


def _steps_down(facts: Facts) -> bool:
    """Whether the character's place in the family earns an outfit one step below the family's own."""
    if facts.inherits_outfit:
        return False
    if facts.legitimacy != "trueborn" or facts.fostered:
        return True
    if facts.sex == "male" or facts.home == "dorne":
        return facts.birth_order >= 3
    return facts.brother_of_age


def _armor(facts: Facts, rules: Rulebook, kit: Row, region: str) -> Row:
    if region in ("north", "dorne") and kit.get(region):
        return rules["armor"][kit[region]]
    father = rules["father_class"][facts.father_class]
    if father.get("knight") and kit.get("knight"):
        return rules["armor"][kit["knight"]]
    return rules["armor"][kit["armor"]]


def _fixed_items(rules: Rulebook, kit: Row, armor: Row, region: str) -> list[Thing]:
    """The parts of a kit about which the player has no choice. Some may have a count of 0."""
    items = [
        Thing(armor.label, row="armor", state={"armor": armor["points"]}),
        Thing("Shield", count=kit.get("shields", 0), row="shield"),
    ]
    for row in rules["kit_items"].where(kit=kit.key):
        if row.get("region", region) == region:
            # A row's key starts with its kit's, but a dagger is a dagger in any kit.
            key = row.key.removeprefix(f"{kit.key}.")
            items.append(Thing(row.label, count=row.get("count", 1), row=key, origin=row.origin))
    clothing = kit.get("clothing", 0)
    items.append(Thing(f"Clothing worth {coins(clothing)}", row="clothing", state={"clothing": clothing}))
    return items


def _horses(ask: Ask, kit: Row, *, dornish: bool) -> list[Thing]:
    table = ask.rules["horses"]
    counts = Counter({row.key: kit.get(row.key, 0) for row in table.rows})
    if dornish:
        for warhorse in ("destrier", "courser"):
            counts["sand_steed"] += counts[warhorse]
            counts[warhorse] = 0
    elif kit.get("trade"):
        label = "Trade your courser and rounsey for a destrier and a stot?"
        trades = ask.offer(yes_or_no("trade_horses", label, default=False))
        if trades:
            counts.subtract(["courser", "rounsey"])
            counts.update(["destrier", "stot"])

    horses = [Thing(table[key].label, count, key, state={"horse": 1}) for key, count in counts.items() if count > 0]
    if horses:
        ask.say(f"Horses: {', '.join(map(str, horses))}.")
    return horses


class WeaponChoice(NamedTuple):
    label: str
    weapons: list[Row]


def _weapon_choices(rules: Rulebook, kit: Row) -> list[WeaponChoice]:
    """A choice for each free weapon in the kit."""
    table = rules["weapons"]
    choices = []
    for _ in range(min(kit.get("one_handed", 0), MOST_WEAPONS_OF_A_KIND)):
        choices.append(WeaponChoice("A one-handed weapon", table.where(one_handed=True)))
    if kit.get("either"):
        choices.append(WeaponChoice("One of these", [table[key] for key in kit["either"]]))
    for _ in range(min(kit.get("any", 0), MOST_WEAPONS_OF_A_KIND)):
        choices.append(WeaponChoice("Any other weapon", list(table)))
    return choices


def _weapon_option(facts: Facts, weapon: Row) -> Option:
    skill = facts[f"skill.{weapon.get('skill')}"]
    return Option.of(weapon, f"Your skill is {skill}" if skill else "You have no skill with it")


def _weapons(facts: Facts, ask: Ask, kit: Row) -> list[Thing]:
    table = ask.rules["weapons"]
    choices = _weapon_choices(ask.rules, kit)
    counts: Counter[str] = Counter()
    for number, choice in enumerate(choices, 1):
        if not choice.weapons:
            continue
        question = PickOne(
            key=f"weapon.{number}",
            label=f"{choice.label} ({number} of {len(choices)})" if len(choices) > 1 else choice.label,
            options=[_weapon_option(facts, weapon) for weapon in choice.weapons],
            default=choice.weapons[0].key,
            origin=table.origin,
            widget=SELECT,
        )
        chosen = ask.offer(question)
        counts[chosen] += 1
    return [Thing(table[key].label, count, key, origin=Origin.STAND_IN) for key, count in counts.items()]


def _equip(facts: Facts, kit: Row, outfit: list[Thing]) -> None:
    """Give the character the kit's gear and money, listed ahead of whatever luck has brought."""
    facts.kit = kit.key
    facts.things = [replace(item, place=OUTFIT) for item in outfit if item.count > 0] + facts.things

    from_kit = Figure.of(kit.label, kit.get("cash", 0), kit.origin)
    from_luck = facts.scores.get("cash_stars", Figure())
    facts.scores["cash_stars"] = Figure(from_kit.terms + from_luck.terms)


def feature_count(appearance: int) -> int:
    """How many distinctive features a character has: more, the further its APP is from the ordinary."""
    if 10 <= appearance <= 12:
        return 1
    if 7 <= appearance <= 16:
        return 2
    return 3


def _features_question(facts: Facts) -> Texts:
    count = feature_count(facts["app"])
    return Texts(
        key="distinctive_features",
        label=f"Your {counted(count, 'distinctive feature')}",
        help="What a stranger would remember you by. You can leave this for later.",
        most=count,
        noun="feature",
        examples=EXAMPLE_FEATURES,
        default=[],
    )
