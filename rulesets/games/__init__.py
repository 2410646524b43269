"""The registry. A game is one folder here, one fixture, and its entry in this list."""

from typing import Any

from rulesets.engine.game import Game

from . import fantasy_wargaming, lost_songs

_GAMES: list[Game[Any]] = [fantasy_wargaming.GAME, lost_songs.GAME]
GAMES = {game.key: game for game in _GAMES}
