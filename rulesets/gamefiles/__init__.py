"""Games that are written in a file. No Django."""

from importlib.resources import files
from typing import Any

from rulesets.engine.game import Game

from .compiling import compile_text, game_from_data, game_in
from .faults import Fault, Faulty
from .limits import MOST_BYTES
from .revising import redefined, with_changed_tables
from .text import decoded, normalised
from .trials import try_out

__all__ = [
    "MOST_BYTES",
    "STARTERS",
    "Fault",
    "Faulty",
    "decoded",
    "game_from_data",
    "game_in",
    "normalised",
    "read_game",
    "redefined",
    "starter",
    "with_changed_tables",
]

STARTERS = ("underbough", "long-haul", "night-post")


def starter(key: str) -> str:
    return files(__name__).joinpath("starters", f"{key}.yaml").read_text(encoding="utf-8")


def read_game(content: bytes | str) -> Game[Any]:
    """The game in a file, once it has been checked and tried out. Raises Faulty."""
    compiled = compile_text(decoded(content) if isinstance(content, bytes) else normalised(content))
    try_out(compiled)
    return compiled.game
