"""Opening a game file for a command."""

from pathlib import Path
from typing import Any

from django.core.management import CommandError

from rulesets.engine.game import Game
from rulesets.gamefiles import MOST_BYTES, Faulty, read_game


def open_game(name: str) -> Game[Any]:
    try:
        with Path(name).open("rb") as file:
            # One byte more than the limit shows that a file is too large.
            return read_game(file.read(MOST_BYTES + 1))
    except OSError as fault:
        raise CommandError(f"{name} cannot be opened: {fault.strerror}.") from None
    except Faulty as faulty:
        raise CommandError(f"{name} cannot be used.\n{faulty}") from None
