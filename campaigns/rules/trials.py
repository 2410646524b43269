"""Checking that characters can be made under some rules, before those rules are saved."""

from random import Random
from typing import Any

from kinroll.web.refusals import Refused
from rulesets.engine.game import Game
from rulesets.engine.replay import generate
from rulesets.engine.rulebook import Rulebook

TRIALS = 40


class Unplayable(Refused):
    """Rules under which a character could not be finished."""


def try_out(game: Game[Any], rules: Rulebook) -> None:
    """Make some random characters, and raise `Unplayable` if one gets stuck."""
    rng = Random(0)
    for _ in range(TRIALS):
        trial = generate(game, rules, rng)
        stage = trial.frontier
        if not stage:
            continue
        message = f"Under these rules some characters could not get past the step “{stage.step.title}”."
        # The problem with an unanswered question says only that it needs an answer, which would not help the GM.
        unanswered = stage.asked and not stage.asked[-1].settled
        if not unanswered:
            message += f" {trial.problems[0].message}"
        raise Unplayable(message)
