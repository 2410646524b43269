"""Setting and lifting a condition, on a character or a foe."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.facts import Condition
from rulesets.engine.questions import SELECT, Number, Option, PickOne, Text
from rulesets.engine.rolls import LARGEST_MODIFIER, Roll
from rulesets.engine.things import new_id
from rulesets.engine.words import counted

from .actors import Actor
from .scene import Scene

SET_CONDITION = "set-condition"
LIFT_CONDITION = "lift-condition"

LONGEST = 60
MOST_ROUNDS = 999
MOST_AT_ONCE = 10

_TEXT = Text(key="text", label="Condition", help="Such as Poisoned, or Blessed.", limit=LONGEST)
_CHANGE = Number(key="change", label="It changes rolls by", low=-LARGEST_MODIFIER, high=LARGEST_MODIFIER, default=None)
_ROUNDS = Number(key="rounds", label="Rounds", help="Blank, until it is lifted.", low=1, high=MOST_ROUNDS, default=None)


def set_condition(rolls_of: Callable[[Actor[Any]], Sequence[Roll]], scene: Scene[Any]) -> None:
    if len(scene.facts.conditions) >= MOST_AT_ONCE:
        scene.refuse(f"There is room for {MOST_AT_ONCE} conditions.")
    rolls = {roll.key: roll.label for roll in rolls_of(scene.me)}
    turn = scene.turn()
    questions = [_TEXT, *([_CHANGE] if rolls else []), *([_ROUNDS] if turn else [])]
    answers = scene.ask.by_key(*questions)

    condition = Condition(new_id(), answers["text"], answers.get("change") or 0)
    clauses = []
    if condition.change:
        options = [Option("", "Every check"), *(Option(key, label) for key, label in rolls.items())]
        if roll := scene.ask.offer(PickOne(key="on", label="Which", options=options, default="", widget=SELECT)):
            condition = replace(condition, roll=roll)
            clauses.append(f" to {rolls[roll]}")
    if turn and (rounds := answers["rounds"]):
        until = (turn.round + rounds, turn.place)
        condition = replace(condition, encounter=turn.encounter, until=until, turn_of=turn.combatant)
        clauses.append(f", for {counted(rounds, 'round')}")
    scene.facts.put("conditions", condition)
    scene.tell(f"{condition}{''.join(clauses)}.")


def lift_condition(scene: Scene[Any]) -> None:
    held = {condition.id: condition for condition in scene.facts.conditions}
    options = [Option(key, str(condition)) for key, condition in held.items()]
    lift([held[scene.pick("condition", "Condition", options, none="That condition is over already.")]], scene)


def lift(conditions: Sequence[Condition], scene: Scene[Any]) -> None:
    for condition in conditions:
        scene.facts.drop("conditions", condition, by=["id"])
    scene.tell(" ".join(f"No longer “{condition.text}”." for condition in conditions))
