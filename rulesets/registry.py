"""Finding a campaign's game from the key that it stores."""

from dataclasses import replace
from functools import cache
from typing import Any

from .engine.facts import BaseFacts
from .engine.game import Game
from .engine.rulebook import Rulebook
from .gamefiles import game_in
from .games import GAMES, OWN_GAME

_BLANK = Game(
    key="", title="", blurb="", credit="", facts=BaseFacts, steps=(), derive=lambda *_: (), written=Rulebook({})
)
# It stands for every game that is written in a file. A campaign's rules say which.
_OWN = replace(_BLANK, key=OWN_GAME, title="Your own game", reread=game_in)


def is_installed(key: str) -> bool:
    return key in GAMES or key == OWN_GAME


def game_of(key: str) -> Game[Any]:
    """For a game that is no longer installed it gives a blank one, with which stored sheets can be shown."""
    if key == OWN_GAME:
        return _OWN
    return GAMES.get(key) or _missing(key)


@cache
def _missing(key: str) -> Game[Any]:
    return replace(_BLANK, key=key, title=key)
