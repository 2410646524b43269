"""Bogeys: quirks of fate that are only numbers until the GM reveals them."""

from collections.abc import Sequence

from rulesets.engine.ask import Ask, Throw
from rulesets.engine.dice import D100
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.fortune import not_yet_known
from rulesets.engine.game import Secret
from rulesets.engine.inputs import Grant

from .facts import HIGHEST_SCORE, LOWEST_SCORE, Facts
from .meanings import SCORES


def bogeys(facts: Facts, ask: Ask) -> None:
    count = ask.table("bogey_count", "How many Bogeys?", "bogey_count")["checks"]
    throws = [_bogey_throw(n) for n in range(1, count + 1)]
    facts.bogey_numbers = [faces[0] for faces in ask.rolls(*throws)]


def _bogey_throw(n: int) -> Throw:
    about = SCORES.named("Bogey")
    return Throw(f"bogey.{n}", f"Bogey {n}", D100, lambda faces: f"No. {faces[0]}", about=about, fortune=not_yet_known)


def secrets(facts: Facts) -> list[Secret]:
    return [Secret(f"bogey.{n}", f"Bogey {n}", "bogeys", number) for n, number in enumerate(facts.bogey_numbers, 1)]


def scores_with_bogeys(facts: Facts, grants: Sequence[Grant]) -> dict[str, Figure]:
    """A copy of the scores, changed by the Bogeys that have been revealed.

    The facts keep the unchanged scores, so that a Bogey never alters past rolls, station or purse.
    """
    scores = dict(facts.scores)
    for bogey in secrets(facts):
        reveal = bogey.revealed(grants)
        if reveal is None:
            continue
        cells = reveal.data["cells"]
        key = cells.get("score")
        if key not in scores:
            continue
        before = scores[key]
        after = before.plus(bogey.label, cells["change"], Origin(reveal.data["origin"]))
        # A score that is already outside the usual range is not pulled back into it.
        scores[key] = after.within(min(LOWEST_SCORE, before.value), max(HIGHEST_SCORE, before.value))
    return scores
