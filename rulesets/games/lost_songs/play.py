from rulesets.engine.figures import signed
from rulesets.engine.play import Action, Play, Scene, because, reason
from rulesets.engine.questions import Option, Question, Text
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import fold

from .birth import VITALITY
from .facts import Advantage, Facts
from .figures import vitals
from .heritage import Heritage, unspent

QUALITIES = ("muscle", "finesse", "grit", "wits", "nerve", "wyrd")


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


def teach(scene: Scene[Facts]) -> None:
    facts, kinds = (
        scene.facts,
        [
            Option("skill", "+1 in a skill"),
            Option("advantage", "An advantage"),
            Option("lose", "Take an advantage away"),
        ],
    )
    if (kind := scene.pick("kind", "What", kinds)) == "lose":
        name = scene.pick("held", "Advantage", (Option(one.name, one.name) for one in facts.advantages))
        facts.advantages = [one for one in facts.advantages if one.name != name]
        return scene.tell(f"Lost the advantage {name}.")
    name, why = scene.ask.choices(Text(key="name", label="Its name"), reason(True))
    key = next(
        (key for key, held in facts.skill_names.items() if fold(held) == fold(name)), fold(name).replace(" ", "_")
    )
    if kind == "skill":
        facts.skill_names.setdefault(key, name)
        scene.gain(f"skill.{key}", 1, why)
    else:
        facts.advantages.append(Advantage(key, name))
    return scene.tell(because(f"Gained {name}", why))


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
        Action("teach", "Give a skill or advantage", "The GM’s", teach, gm_only=True),
    ],
    tallies=["level"],
    bounds={
        "current.": (0, "{}"),
        **dict.fromkeys(["unspent.", "level", "skill.", "health", "endurance", *QUALITIES], (0, None)),
    },
    settable=settable,
)
