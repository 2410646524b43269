"""The games that a site offers: those of the library, and those that are installed."""

from random import Random
from typing import Any, NamedTuple

from rulesets.engine.game import Game
from rulesets.engine.replay import generate_suited
from rulesets.engine.sheet import Sheet
from rulesets.gamefiles import game_in
from rulesets.games import GAMES
from rulesets.library import LIBRARY, library_file, library_head


class Cover(NamedTuple):
    key: str
    title: str
    blurb: str
    look: str


def library_keys() -> list[str]:
    """An installed game takes the place of the library's with the same key."""
    return [key for key in LIBRARY if key not in GAMES]


def offered_keys() -> list[str]:
    return [*library_keys(), *GAMES]


def offered_game(key: str) -> Game[Any]:
    return GAMES.get(key) or game_in(library_file(key))


def covers() -> list[Cover]:
    """It compiles no game, so that a site's first visitor does not wait for the whole library."""
    heads = map(library_head, library_keys())
    return [
        *(Cover(head["key"], head["title"], head["about"], head["look"]) for head in heads),
        *(Cover(game.key, game.title, game.blurb, game.look) for game in GAMES.values()),
    ]


def sample_sheet(game: Game[Any], seed: str) -> Sheet:
    """A sensible character under the game's own rules, secrets included. The same seed gives the same one."""
    return generate_suited(game, game.rulebook, Random(seed)).sheet
