"""Opening a game file for a command."""

from pathlib import Path

from django.core.management import CommandError

from rulesets.gamefiles import MOST_BYTES, Compiled, Faulty, tried_out


def open_game(name: str) -> Compiled:
    try:
        with Path(name).open("rb") as file:
            # One byte more than the limit shows that a file is too large.
            return tried_out(file.read(MOST_BYTES + 1))
    except OSError as fault:
        raise CommandError(f"{name} cannot be opened: {fault.strerror}.") from None
    except Faulty as faulty:
        raise CommandError(f"{name} cannot be used.\n{faulty}") from None
