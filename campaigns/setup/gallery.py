"""The games from which a GM chooses, each with a sample character."""

from random import Random
from textwrap import shorten
from typing import Any, TypedDict

from django.core.cache import cache

from rulesets.engine.game import Game
from rulesets.engine.replay import generate_suited
from rulesets.engine.sheet import Audience
from rulesets.engine.words import short_digest
from rulesets.gamefiles import game_in
from rulesets.games import GAMES
from rulesets.library import LIBRARY, library_file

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
    texts = [library_file(key) for key in LIBRARY if key not in GAMES]
    editions = [(key, game.edition) for key, game in GAMES.items()]
    key = f"gallery:{short_digest(repr([texts, editions]), length=16)}"
    made: list[Card] | None = cache.get(key)
    if made is None:
        made = [_card(game) for game in (*map(game_in, texts), *GAMES.values())]
        cache.set(key, made, KEPT_SECONDS)
    return made


def _card(game: Game[Any]) -> Card:
    sheet = generate_suited(game, game.with_defaults(game.rulebook), Random(game.key)).sheet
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
