"""What a character can do in play: checks, wounds, Glory, further years and handing an outfit on."""

from functools import partial

from rulesets.engine.actions.belongings import bequeath, has_belongings
from rulesets.engine.actions.common import passing_on
from rulesets.engine.ask import Throw
from rulesets.engine.at_hand import AtHand
from rulesets.engine.bounds import Bound, FamilyBound
from rulesets.engine.dice import D6
from rulesets.engine.fights import Fight, Health
from rulesets.engine.figures import Origin
from rulesets.engine.play import Action, Money, Play, Scene, because
from rulesets.engine.questions import Number, Option, PickOne, Question, Text, Texts
from rulesets.engine.rulebook import Column, Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.things import Thing, outermost
from rulesets.engine.trackers import Tracker
from rulesets.engine.words import counted, fold

from .abilities import HIGHEST_PASSION, PAIR_TOTAL
from .checks import ROLLS, weapons
from .debts import debts
from .facts import DRAGON, OUTFIT, STAG, Facts, coins, gained_passion_key
from .years import TRAINING, Pursuit, choose_pursuit, place_points

STATISTICS = ("siz", "str", "dex", "con", "int", "app")
MOST_PASSIONS = 50
MONEY = Money("cash_stars", show=coins, coins={"Gold dragons": DRAGON, "Silver stags": STAG, "Copper stars": 1})


def _unconscious(hit_points: int, sheet: Sheet) -> str:
    return "unconscious" if hit_points < sheet.values["unconscious"] else ""


HIT_POINTS = Tracker("current_hit_points", least=None, most="hit_points", verbs=("Lose", "Regain"), remark=_unconscious)
FOES_HIT_POINTS = Tracker("current_hit_points", least=None, most="hit_points", verbs=("Lose", "Regain"))


def _health(sheet: Sheet, rules: Rulebook) -> Health:
    state = _unconscious(sheet.values[HIT_POINTS.key], sheet)
    return Health(state.capitalize(), out=bool(state))


def win_glory(scene: Scene[Facts]) -> None:
    amount, why = scene.change("Glory won", low=1, high=99_999)
    scene.add("glory", amount, why or "In play")
    scene.tell(because(f"Won {amount:,} Glory", why))


def gain_passion(scene: Scene[Facts]) -> None:
    """The source does not say where a new passion starts, so the table agrees on it."""
    name, value = scene.ask.choices(
        Text(key="passion", label="The passion", help="Such as Hate (Ironborn), or Love (a person)."),
        Number(key="value", label="Its value, as the GM rules", low=1, high=HIGHEST_PASSION),
    )
    held = scene.me.sheet.part.get("passions", [])
    if any(fold(line.label) == fold(name) for line in held):
        scene.refuse(f"{scene.me} has that passion already.")
    if len(held) >= MOST_PASSIONS:
        scene.refuse(f"A sheet has room for {MOST_PASSIONS} passions.")
    key = gained_passion_key(name)
    scene.facts.set_in("passion_names", key, to=name)
    scene.add(f"passion.{key}", value, "Gained in play")
    scene.tell(f"Gained the passion {name}, at {value}.")


def live_a_year(scene: Scene[Facts]) -> None:
    """Its experience, which is that of the age that the year leads to."""
    age = scene.facts["age"] + 1
    scene.me.rests_on("training_points")
    pursuit = choose_pursuit(scene.facts, scene.ask, "option", age)
    if pursuit is TRAINING:
        _roll_training(scene, age)
    else:
        _place(scene, pursuit, age, points=1)


def live_further_year(scene: Scene[Facts]) -> None:
    live_a_year(scene)
    scene.add("age", 1, "A further year")


def _roll_training(scene: Scene[Facts], age: int) -> None:
    """Roll a year's training points. Another action places them, since none may ask once it has rolled."""
    (points,) = scene.ask.roll(Throw("training", f"Training at {age}", D6))
    room = TRAINING.room(scene.facts, scene.rules, age)
    scene.add("training_points", min(points, room), f"Training at {age}")
    if scene.year is not None:
        # The year may close before the points are placed, or after.
        scene.facts.set(training_at=age)
    scene.tell(f"A year of training, at {age}: {counted(points, 'point')} to place.")


def has_training_to_place(scene: Scene[Facts]) -> bool:
    return scene.facts["training_points"] > 0


def place_training(scene: Scene[Facts]) -> None:
    points = scene.facts["training_points"]
    scene.me.rests_on("training_points")
    _place(scene, TRAINING, max(scene.facts.training_at, scene.facts["age"]), points)
    scene.add("training_points", -points, "Placed")


def _place(scene: Scene[Facts], pursuit: Pursuit, age: int, points: int) -> None:
    key = f"spend_{pursuit.key}"
    gained_passions = {name: scene.facts[f"passion.{name}"] for name in scene.facts.passion_names}
    gains = place_points(scene.facts, scene.ask, pursuit, key=key, age=age, points=points, origin=Origin.PLAY)
    raised = [f"passion.{name}" for name, was in gained_passions.items() if scene.facts[f"passion.{name}"] != was]
    scene.me.rests_on(*raised)
    scene.tell(f"{pursuit.label} at {age}: {gains}.")


def hand_outfit_on(scene: Scene[Facts]) -> None:
    giver = scene.facts
    heir = scene.pick_actor("To", scene.others)
    # The heir keeps its old outfit as ordinary gear.
    for thing in _outfit(heir.facts):
        heir.facts.alter(thing, place="")
    for thing in outermost(_outfit(giver)):
        if any(held.id == thing.id for held in giver.things):
            scene.move(thing, heir, place=OUTFIT)
    heir.facts.set(kit=giver.kit, outfit_handed_on=False)
    giver.set(outfit_handed_on=True)

    kit = scene.rules["kits"][giver.kit]
    scene.tell(f"Handed {kit.label} on to {heir}.")
    scene.tell(f"Was handed {kit.label} by {scene.me}.", about=heir)


def _outfit(facts: Facts) -> list[Thing]:
    return [thing for thing in facts.things if thing.place == OUTFIT]


def _has_an_outfit(scene: Scene[Facts]) -> bool:
    return not scene.facts.outfit_handed_on and bool(_outfit(scene.facts))


def bequeath_outfit(scene: Scene[Facts]) -> None:
    """The heir keeps its own Kit, and takes this outfit as ordinary gear."""
    scene.facts.set(outfit_handed_on=True)
    bequeath(MONEY, scene)


def settable(facts: Facts, rules: Rulebook) -> list[Question]:
    gifts = [Option.of(row) for row in rules["gifts"]]
    return [
        Text(key="house", label="House"),
        PickOne(key="religion", label="Faith", options=[Option.of(row) for row in rules["religions"]]),
        PickOne(key="gift", label="Gift", options=[Option(None, "None"), *gifts]),
        Texts(key="features", label="Distinctive features", most=20, noun="feature"),
    ]


PLAY = Play[Facts](
    actions=[
        Action("passion", "Gain a passion", "Advancement", gain_passion, advancement=True),
        Action("glory", "Win Glory", "Advancement", win_glory, advancement=True),
        Action(
            "year",
            "Live a further year",
            "Advancement",
            live_further_year,
            when=lambda scene: scene.year is None and not has_training_to_place(scene),
            advancement=True,
        ),
        Action("train", "Place your training", "Advancement", place_training, when=has_training_to_place, urgent=True),
        Action(
            "outfit",
            "Hand your outfit on",
            "Belongings",
            hand_outfit_on,
            when=_has_an_outfit,
            even_retired=True,
        ),
        passing_on(bequeath_outfit, partial(has_belongings, MONEY)),
    ],
    money=MONEY,
    tallies=["training_points"],
    awards={"glory": "Glory"},
    bounds=[
        *(Bound(statistic, least=0) for statistic in STATISTICS),
        Bound("cash_stars", least=0),
        Bound("training_points", least=0),
        Bound("glory", least=0),
        Bound("age", least=0),
        FamilyBound("trait", least=0, most=PAIR_TOTAL),
        FamilyBound("passion", least=0),
        FamilyBound("skill", least=0),
    ],
    settable=settable,
    debts=debts,
    trackers=[HIT_POINTS],
    rolls=ROLLS,
    thing_columns=[Column("armor", "Armour", "integer"), Column("skill", "As a weapon, its skill", "row", of="skills")],
    at_hand=AtHand(
        weapons,
        rolls=["skill.awareness", "skill.horsemanship", "trait.valorous", "passion.loyalty_lord", "skill.first_aid"],
        actions=["glory", "passion"],
        armour="armor_points",
        foes_armour="armour",
        place_of=lambda thing: "Horses" if "horse" in thing.state else "Outfit" if thing.place == OUTFIT else "",
    ),
    fight=Fight(
        trackers=[FOES_HIT_POINTS],
        rolled_columns=["skill"],
        character_health=_health,
        harm=HIT_POINTS.key,
        armour_origin=Origin.RULING,
    ),
)
