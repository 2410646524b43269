"""The registry. A game is one folder here, one fixture, and its entry in this list, or else an entry point."""

import logging
from importlib.metadata import entry_points
from typing import Any

from rulesets.engine.game import Game

from . import crowns_of_blood, fantasy_wargaming, lost_songs, majestic_realms, swift_swords

_GAMES: list[Game[Any]] = [
    fantasy_wargaming.GAME,
    lost_songs.GAME,
    crowns_of_blood.GAME,
    swift_swords.GAME,
    majestic_realms.GAME,
]
ENTRY_POINTS = "kinroll.games"
# The key under which campaigns hold a game that is written in a file.
OWN_GAME = "own"


def _with_installed(shipped: list[Game[Any]]) -> dict[str, Game[Any]]:
    games = {game.key: game for game in shipped}
    for point in entry_points(group=ENTRY_POINTS):
        try:
            game = point.load()
            if game.key in (*games, OWN_GAME):
                raise ValueError(f"Another game has the key “{game.key}”.")
            assert game.rulebook.tables
        except Exception:
            # Whatever is wrong with one package, the other games must still be served.
            logging.getLogger(__name__).exception("The game “%s” cannot be loaded, and is left out.", point.name)
        else:
            games[game.key] = game
    return games


GAMES = _with_installed(_GAMES)
