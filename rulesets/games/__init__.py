"""The registry. A game is one folder here, one fixture, and its entry in this list."""

from typing import Any

from rulesets.engine.game import Game

from . import fantasy_wargaming

GAMES: dict[str, Game[Any]] = {game.key: game for game in [fantasy_wargaming.GAME]}
