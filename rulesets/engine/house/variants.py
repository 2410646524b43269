"""The game that some rules describe. They can hold another version of its file, and a GM's additions."""

from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.rulebook import Rulebook

from .additions import with_additions


def game_under(game: Game[Any], rules: Rulebook) -> Game[Any]:
    plain = game.plain or game
    if plain.reread and rules.definition and rules.definition != plain.rulebook.definition:
        plain = plain.reread(rules.definition)
    return with_additions(plain, rules.additions) if rules.additions else plain
