"""Games that are written in a file. No Django."""

from importlib.resources import files
from typing import Any

from rulesets.engine.game import Game

from .checking import slips_in
from .compiling import Compiled, compile_text, game_from_data, game_in
from .correcting import corrected
from .examples import failed_examples
from .faults import Fault, Faulty
from .limits import MOST_BYTES
from .renaming import renamed
from .revising import redefined, with_changed_tables
from .text import decoded, normalised
from .trials import try_out

__all__ = [
    "EMPTY",
    "MOST_BYTES",
    "STARTERS",
    "Compiled",
    "Fault",
    "Faulty",
    "compile_text",
    "corrected",
    "decoded",
    "failed_examples",
    "game_from_data",
    "game_in",
    "normalised",
    "read_game",
    "redefined",
    "renamed",
    "starter",
    "tried_out",
    "with_changed_tables",
]

# The starter that has nothing in it, for the forms to fill.
EMPTY = "empty"
STARTERS = ("underbough", "long-haul", "night-post", "seven-tides", "cinder-road", "salt-marsh")


def starter(key: str) -> str:
    return files(__name__).joinpath("starters", f"{key}.yaml").read_text(encoding="utf-8")


def read_game(content: bytes | str) -> Game[Any]:
    """The game in a file, once it has been checked and tried out. Raises Faulty."""
    return tried_out(content).game


def tried_out(content: bytes | str) -> Compiled:
    compiled = compile_text(decoded(content) if isinstance(content, bytes) else normalised(content))
    if slips := slips_in(compiled.blueprint):
        raise Faulty([fault.located(compiled.lines) for fault in slips])
    try_out(compiled)
    return compiled
