"""The games from which a GM chooses, each with a sample character."""

from textwrap import shorten
from typing import Any, TypedDict

from django.core.cache import cache

from rulesets.engine.game import Game
from rulesets.engine.sheet import Audience
from rulesets.engine.words import short_digest
from rulesets.games import GAMES
from rulesets.library import library_file

from .games import library_keys, offered_game, offered_keys, sample_sheet

KEPT_SECONDS = 7 * 24 * 60 * 60
_LINES_OF_A_SAMPLE = 5
_LONGEST_VALUE = 32


class Card(TypedDict):
    key: str
    title: str
    blurb: str
    look: str
    name: str
    lines: list[tuple[str, str]]


def cards() -> list[Card]:
    """They are kept, since making them reads the whole library."""
    texts = [library_file(key) for key in library_keys()]
    editions = [(key, game.edition) for key, game in GAMES.items()]
    key = f"gallery:{short_digest(repr([texts, editions]), length=16)}"
    made: list[Card] | None = cache.get(key)
    if made is None:
        made = [_card(game) for game in map(offered_game, offered_keys())]
        cache.set(key, made, KEPT_SECONDS)
    return made


def _card(game: Game[Any]) -> Card:
    sheet = sample_sheet(game, seed=game.key)
    lines = [
        (line.label, shorten(line.text, _LONGEST_VALUE, placeholder="…"))
        for line in sheet.only(game.card).seen_by(Audience.PARTY).lines
        if line.text
    ]
    return Card(
        key=game.key,
        title=game.title,
        blurb=game.blurb,
        look=game.look,
        name=sheet.values["name"],
        lines=lines[:_LINES_OF_A_SAMPLE],
    )
