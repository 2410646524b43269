"""Checking that characters can be made under some rules, before those rules are saved."""

import logging
from random import Random
from typing import Any

from campaigns.models import Unplayable
from rulesets.engine.game import Game
from rulesets.engine.replay import Replay, generate
from rulesets.engine.rulebook import Rulebook

TRIALS = 40


def try_out(game: Game[Any], rules: Rulebook) -> None:
    """Make some random characters, and raise `Unplayable` if one gets stuck."""
    rng = Random(0)
    for _ in range(TRIALS):
        trial = _random_character(game, rules, rng)
        stage = trial.frontier
        if not stage:
            continue
        message = f"Under these rules some characters could not get past the step “{stage.step.title}”."
        # The problem with an unanswered question says only that it needs an answer, which would not help the GM.
        unanswered = stage.asked and not stage.asked[-1].settled
        if not unanswered:
            message += f" {trial.problems[0].message}"
        raise Unplayable(message)


def _random_character(game: Game[Any], rules: Rulebook, rng: Random) -> Replay:
    try:
        trial = generate(game, rules, rng)
        # Some lookups are made only as the sheet is drawn.
        assert trial.sheet.lines
    except LookupError:
        # A table can be at odds with itself in ways that no check foresaw.
        logging.getLogger(__name__).exception("A trial character of %s failed under proposed rules.", game.title)
        raise Unplayable(
            "Under these rules some characters could not be made, since the game found a table at odds with itself. "
            "The details are in the server’s log."
        ) from None
    return trial
