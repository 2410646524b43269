"""The registry. A game is one folder here, one fixture, and its entry in this list."""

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
GAMES = {game.key: game for game in _GAMES}
