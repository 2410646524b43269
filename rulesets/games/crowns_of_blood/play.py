from rulesets.engine.ask import Throw
from rulesets.engine.dice import D6, D20
from rulesets.engine.figures import Origin, signed
from rulesets.engine.play import Action, Money, Play, Scene, because
from rulesets.engine.questions import Number, Option, PickOne, Question, Text, Texts
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import counted

from .abilities import improve
from .facts import DRAGON, STAG, Facts, coins
from .years import DEEDS, OPTIONS, option_question, spend_question, targets

STATISTICS = ("siz", "str", "dex", "con", "int", "app")


def judge(face: int, value: int) -> str:
    if value >= 20:
        return "Critical" if face + value - 20 >= 20 else "Success"
    return "Fumble" if face == 20 else "Critical" if face == value else "Success" if face < value else "Failure"


def check(scene: Scene[Facts]) -> None:
    lines = scene.me.standing.sheet.line
    rollable = [line for key, line in lines.items() if key.startswith(("trait.", "passion.", "skill."))]
    line = lines[scene.pick("on", "Check", (Option(line.key, f"{line.label} {line.words}") for line in rollable))]
    value = line.value + scene.ask.offer(Number(key="modifier", label="Modifier", low=-30, high=30, default=0))
    (face,) = scene.ask.roll(Throw("check", f"{line.label} {value}", D20, lambda faces: judge(faces[0], value)))
    scene.tell(f"{line.label} {value}: {judge(face, value).lower()}.")


def hit_points(scene: Scene[Facts]) -> None:
    values = scene.me.values
    now, full = values["current_hit_points"], values["hit_points"]
    amount, why = scene.change(f"Change hit points, now {now} of {full}, by", high=full - now)
    scene.gain("current_hit_points", amount, why or "In play")
    state = ", and unconscious" if now + amount < values["unconscious"] else ""
    scene.tell(because(f"Hit points {signed(amount)}, to {now + amount} of {full}{state}", why))


def win_glory(scene: Scene[Facts]) -> None:
    amount, why = scene.change("Glory won", 1, 99_999)
    scene.gain("glory", amount, why or "In play")
    scene.tell(because(f"Won {amount:,} Glory", why))


def _room_to_train(scene: Scene[Facts]) -> int:
    return sum(target.high for target in targets(scene.facts, scene.rules, "training", scene.facts["age"]))


def _must_place(scene: Scene[Facts]) -> bool:
    return scene.facts["training_points"] > 0


def further_year(scene: Scene[Facts]) -> None:
    age = scene.facts["age"] + 1
    option = scene.ask.choice(option_question(scene.facts, scene.rules, "option", age))
    if option == "training":
        (points,) = scene.ask.roll(Throw("training", f"Training at {age}", D6))
        scene.gain("training_points", min(points, _room_to_train(scene)), f"Training at {age}")
        scene.tell(f"A year of training, at {age}: {counted(points, 'point')} to place.")
    else:
        _place(scene, option, age, 1)
    scene.gain("age", 1, "A further year")


def place_training(scene: Scene[Facts]) -> None:
    points = scene.facts["training_points"]
    _place(scene, "training", scene.facts["age"], points)
    scene.gain("training_points", -points, "Placed")


def _place(scene: Scene[Facts], option: str, age: int, points: int) -> None:
    question = spend_question(scene.facts, scene.rules, f"spend_{option}", option, age, points)
    spent = scene.ask.choice(question)
    improve(scene.facts, scene.rules, f"{OPTIONS[option][0]} at {age}", spent, Origin.PLAY)
    scene.facts.life.append((f"At {age}", f"{DEEDS[option]}: {question.describe(spent)}."))
    scene.tell(f"{OPTIONS[option][0]} at {age}: {question.describe(spent)}.")


def hand_outfit_on(scene: Scene[Facts]) -> None:
    facts, heir = scene.facts, scene.pick_actor("To", scene.others)
    for thing in heir.facts.gear:
        thing.details.pop("outfit", None)
    heir.facts.gear += [thing for thing in facts.gear if "outfit" in thing.details]
    facts.gear = [thing for thing in facts.gear if "outfit" not in thing.details]
    heir.facts.kit, heir.facts.outfit_handed_on, facts.outfit_handed_on = facts.kit, False, True
    kit = scene.rules["kits"][facts.kit].label
    scene.tell(f"Handed {kit} on to {heir}.")
    scene.tell(f"Was handed {kit} by {scene.me}.", heir)


def settable(facts: Facts, rules: Rulebook) -> list[Question]:
    return [
        Text(key="house", label="House"),
        PickOne(key="religion", label="Faith", options=[Option.of(row) for row in rules["religions"]]),
        PickOne(key="gift", label="Gift", options=[Option(None, "None"), *(Option.of(row) for row in rules["gifts"])]),
        Texts(key="features", label="Distinctive features", most=20, noun="feature"),
    ]


PLAY = Play[Facts](
    actions=[
        Action("check", "Roll a check", "At the table", check),
        Action("hit-points", "Wounds and healing", "At the table", hit_points),
        Action("glory", "Win Glory", "Advancement", win_glory, advancement=True),
        Action(
            "year",
            "Live a further year",
            "Advancement",
            further_year,
            lambda scene: not _must_place(scene),
            advancement=True,
        ),
        Action("train", "Place your training", "Advancement", place_training, _must_place, urgent=True),
        Action(
            "outfit",
            "Hand your outfit on",
            "Belongings",
            hand_outfit_on,
            lambda scene: not scene.facts.outfit_handed_on,
            even_retired=True,
        ),
    ],
    money=Money("cash_stars", coins, {"Gold dragons": DRAGON, "Silver stags": STAG, "Copper stars": 1}),
    tallies=["current_hit_points", "training_points"],
    awards={"glory": "Glory"},
    bounds={
        "current_hit_points": (None, "hit_points"),
        "trait.": (0, 20),
        **dict.fromkeys(
            ["cash_stars", "training_points", "glory", "age", "skill.", "passion.", *STATISTICS], (0, None)
        ),
    },
    settable=settable,
)
