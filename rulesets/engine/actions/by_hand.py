"""Changing in play what a player filled in or rolled when they made the character."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.figures import HIGHEST, LOWEST, Figure, Origin, Term, numeral
from rulesets.engine.notation import parse
from rulesets.engine.play import Action, Scene
from rulesets.engine.questions import Number, Option, Text
from rulesets.engine.sheet import Audience
from rulesets.engine.support.casts import Cast, thrown

CHANGE_SCORE = "change-score"
YOUR_SHEET = "Your sheet"
_USUAL_MOST = 5


def usual_for(low: int, high: int, default: int) -> range | None:
    """Where a generated character's typed score falls, if its ends say nothing of that."""
    if low != LOWEST and high != HIGHEST:
        return None
    return range(default, min(high, default or _USUAL_MOST) + 1)


def change_score(keys: Sequence[str], scene: Scene[Any]) -> None:
    lines = {line.key: line for line in scene.me.sheet.only(keys).lines if line.part}
    options = [Option(key, f"{line.label} {line.text}") for key, line in lines.items()]
    line = lines[scene.pick("score", "Which", options)]
    low, high = min(LOWEST, line.value), max(HIGHEST, line.value)
    to = scene.ask.choice(Number(key="to", label=f"{line.label} is {line.text}. Change it to", low=low, high=high))
    if to == line.value:
        scene.refuse(f"{line.label} is {line.text} already.")
    scene.add(line.key, to - line.value, "Changed by hand")
    numbers = f" from {numeral(line.value)} to {numeral(to)}" if line.audience is Audience.PARTY else ""
    scene.tell(f"Changed {line.label}{numbers}.")


def rewriting(action_key: str, question: Text, field: str, key: str) -> Action[Any]:
    """The text is kept under `key`, in this field of the facts."""

    def rewrite(scene: Scene[Any]) -> None:
        held = getattr(scene.facts, field).get(key, "")
        scene.facts.set_in(field, key, to=scene.ask.choice(replace(question, default=held, replaces=True)))
        scene.tell(f"Rewrote “{question.label}”.")

    return Action(action_key, f"Rewrite “{question.label}”", YOUR_SHEET, rewrite)


def rolling_key(score: str) -> str:
    return f"roll-{score.replace('.', '-')}"


def held_within(figure: Figure, least: int | None, most: int | None, origin: Origin) -> Figure:
    if least is not None and figure.value < least:
        return Figure((*figure.terms, Term(f"At least {numeral(least)}", least - figure.value, origin)))
    if most is not None and figure.value > most:
        return Figure((*figure.terms, Term(f"At most {numeral(most)}", most - figure.value, origin)))
    return figure


def rolling(score: str, label: str, dice: str, least: int | None, most: int | None, origin: Origin) -> Action[Any]:
    """For a score that was added to the game after the character was approved."""

    def roll(scene: Scene[Any]) -> None:
        (result,) = thrown([Cast(score, label, parse(dice))], scene.ask)
        scene.facts.add_terms(score, held_within(result.figure("Rolled", origin), least, most, origin).terms)
        scene.tell(f"Rolled {label}: {numeral(result.total)}.")

    def is_unrolled(scene: Scene[Any]) -> bool:
        return not scene.facts.scores.get(score, Figure()).terms

    return Action(rolling_key(score), f"Roll {label}", YOUR_SHEET, roll, is_unrolled, urgent=True)
