from rulesets.engine.figures import signed
from rulesets.engine.play import Action, Play, Scene, because
from rulesets.engine.questions import Option, Question, Text
from rulesets.engine.rulebook import Rulebook

from .birth import VITALITY
from .facts import Facts
from .figures import vitals
from .heritage import Heritage, unspent


def wear(scene: Scene[Facts]) -> None:
    facts, values, labels = scene.facts, scene.me.values, vitals(scene.facts, scene.rules)
    key = scene.pick(
        "score",
        "Which",
        (Option(key, f"{label} {values[f'current.{key}']} of {facts[key]}") for key, label in labels.items()),
    )
    now = values[f"current.{key}"]
    amount, why = scene.change("Change it by", -now, facts[key] - now)
    scene.gain(f"current.{key}", amount, why or "In play")
    scene.tell(because(f"{labels[key]} {signed(amount)}, to {now + amount} of {facts[key]}", why))


def recover(scene: Scene[Facts]) -> None:
    for key, lost in scene.facts.family("current").items():
        scene.gain(f"current.{key}", -lost.value, "Recovered")
    scene.tell("Recovered fully.")


def gain_level(scene: Scene[Facts]) -> None:
    low, high = sorted(scene.ask.roll(VITALITY))
    level = f"Level {scene.facts['level'] + 1}"
    for key, amount in (("level", 1), ("health", low), ("endurance", high)):
        scene.gain(key, amount, level)
    scene.tell(f"{level}: Health +{low}, Endurance +{high}.")


def spend(scene: Scene[Facts]) -> None:
    lists = Heritage(scene.facts, scene.rules, scene.facts.own_entries)
    if not (bought := scene.ask.choice(lists.shop)):
        scene.refuse("Choose something to buy.")
    for item in bought:
        lists.take(item)
    scene.tell(f"Spent heritage points on {lists.shop.describe(bought)}.")


def _has_points(scene: Scene[Facts]) -> bool:
    return any(left.value > 0 for left in unspent(scene.facts, scene.rules).values())


def settable(facts: Facts, rules: Rulebook) -> list[Question]:
    labels = {"culture": "Foreign culture", "lineage_note": "Lineage", "tell": "Tell"}
    return [Text(key=key, label=label, limit=200) for key, label in labels.items()]


PLAY = Play[Facts](
    actions=[
        Action("wear", "Lose or regain points", "At the table", wear),
        Action(
            "recover",
            "Recover fully",
            "At the table",
            recover,
            lambda scene: any(lost.value for lost in scene.facts.family("current").values()),
        ),
        Action("level", "Gain a level", "Advancement", gain_level, advancement=True),
        Action("spend", "Spend heritage points", "Advancement", spend, _has_points, advancement=True),
    ],
    tallies=["level"],
    purses=("unspent.", "level"),
    settable=settable,
)
