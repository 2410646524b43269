"""What a character can do in play: wear down, recover, gain levels and spend points."""

from rulesets.engine.at_hand import AtHand
from rulesets.engine.bounds import Bound, FamilyBound
from rulesets.engine.fights import ARMOUR, Fight, plain_armour
from rulesets.engine.play import Action, Actor, Play, Scene, because, reason
from rulesets.engine.questions import Option, Question, Text
from rulesets.engine.rolls import Roll
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.simple_checks import simple_checks
from rulesets.engine.trackers import Tracker
from rulesets.engine.words import fold

from .birth import VITALITY
from .facts import MONEY, Advantage, Facts
from .figures import VITALS
from .heritage import NEED_A_CRAFT, Heritage, broken_rules, left_in_pools, unspent

QUALITIES = ("muscle", "finesse", "grit", "wits", "nerve", "wyrd")
TRACKED = (*QUALITIES, *VITALS)


def recover(scene: Scene[Facts]) -> None:
    for key in scene.facts.family("current"):
        scene.facts.reset(f"current.{key}")
    scene.tell("Recovered fully.")


def _is_worn(scene: Scene[Facts]) -> bool:
    return any(lost.value for lost in scene.facts.family("current").values())


def gain_level(scene: Scene[Facts]) -> None:
    low, high = sorted(scene.ask.roll(VITALITY))
    label = f"Level {scene.facts['level'] + 1}"
    scene.add("level", 1, label)
    scene.add("health", low, label)
    scene.add("endurance", high, label)
    scene.tell(f"{label}: Health +{low}, Endurance +{high}.")


def spend(scene: Scene[Facts]) -> None:
    lists = Heritage(scene.facts, scene.rules, left_in_pools(scene.facts, scene.rules))
    purchases = scene.ask.choice(lists.shop)
    if not purchases:
        scene.refuse("Choose something to buy.")
    if any(purchase["entry"] in NEED_A_CRAFT for purchase in purchases):
        scene.me.rests_on("advantages")
    for purchase in purchases:
        lists.take(purchase)
    scene.tell(f"Spent heritage points on {lists.shop.describe(purchases)}.")


def _has_points(scene: Scene[Facts]) -> bool:
    return any(left.value > 0 for left in unspent(scene.facts, scene.rules).values())


def teach(scene: Scene[Facts]) -> None:
    """Give a character a skill or an advantage, or take an advantage away."""
    kinds = [
        Option("skill", "+1 in a skill"),
        Option("advantage", "An advantage"),
        Option("lose", "Take an advantage away"),
    ]
    kind = scene.pick("kind", "What", kinds)
    if kind == "lose":
        _lose_advantage(scene)
        return
    name, why = scene.ask.choices(Text(key="name", label="Its name"), reason(required=True))
    key = key_for(name, scene.facts)
    if kind == "skill":
        scene.facts.set_in("skill_names", key, to=scene.facts.skill_names.get(key, name))
        scene.add(f"skill.{key}", 1, why)
    else:
        scene.facts.put("advantages", Advantage(key, name))
    scene.tell(because(f"Gained {name}", why))


def _lose_advantage(scene: Scene[Facts]) -> None:
    advantages = scene.facts.advantages
    name = scene.pick("held", "Advantage", [Option(advantage.name, advantage.name) for advantage in advantages])
    for advantage in advantages:
        if advantage.name == name:
            scene.facts.drop("advantages", advantage, by=("key", "note"))
    scene.tell(f"Lost the advantage {name}.")


def key_for(name: str, facts: Facts) -> str:
    """The key of the character's skill of this name, or else a new key made from the name."""
    for key, skill_name in facts.skill_names.items():
        if fold(skill_name) == fold(name):
            return key
    return fold(name).replace(" ", "_")


def settable(facts: Facts, rules: Rulebook) -> list[Question]:
    labels = {"culture": "Foreign culture", "lineage_note": "Lineage", "tell": "Tell"}
    return [Text(key=key, label=label, limit=200) for key, label in labels.items()]


def _tracker(key: str) -> Tracker:
    return Tracker(f"current.{key}", most=key, pinned=key in VITALS, verbs=("Lose", "Regain"))


def _checked(sheet: Sheet) -> list[Roll]:
    """A quality is rolled at what is left of it."""
    left = {key: sheet.line[f"current.{key}"] for key in QUALITIES if f"current.{key}" in sheet.line}
    return [Roll(key, sheet.line[key].label, line.value, line.text) for key, line in left.items()]


def _armour(actor: Actor[Facts]) -> int:
    """A stand-in, since the source sells armour and gives it no number."""
    points = {"light_armor": 1, "medium_armor": 2, "heavy_armor": 3}
    bought = [
        thing.number(ARMOUR.key, points.get(thing.row, 0))
        for thing in actor.before.facts.things
        if not thing.is_put_away
    ]
    return max(bought) if bought else plain_armour(actor)


PLAY = Play[Facts](
    actions=[
        Action("recover", "Recover fully", "At the table", recover, when=_is_worn),
        Action("level", "Gain a level", "Advancement", gain_level, advancement=True),
        Action("spend", "Spend heritage points", "Advancement", spend, when=_has_points, advancement=True),
        Action("teach", "Give a skill or advantage", "The GM’s", teach, gm_only=True),
    ],
    tallies=["level", MONEY.key],
    money=MONEY,
    bounds=[
        Bound(MONEY.key, least=0),
        *(Bound(key, least=0) for key in TRACKED),
        Bound("level", least=0),
        FamilyBound("unspent", least=0),
        FamilyBound("skill", least=0),
    ],
    settable=settable,
    rolls=simple_checks(_checked),
    at_hand=AtHand(actions=["recover", "level", "spend"]),
    debts=broken_rules,
    trackers=[_tracker(key) for key in (*VITALS, *QUALITIES)],
    fight=Fight(trackers=[_tracker(key) for key in VITALS], harm="current.health", armour=_armour),
    thing_columns=[ARMOUR],
)
