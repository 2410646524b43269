"""No rule reads a label, so a GM can reword any, and a release can reword its own."""

from dataclasses import replace
from random import Random

import pytest

from rulesets.engine.actions.actors import Kind
from rulesets.engine.figures import Figure
from rulesets.engine.inputs import Stored
from rulesets.engine.outlooks.outlook import look_at
from rulesets.engine.replay import replay
from rulesets.games import GAMES
from tests.games import WITH_STARTERS

from .samples import GameNight, random_characters


def reworded(rules):
    def rows_of(table):
        return tuple(replace(row, label=f"Word {table.key} {number}") for number, row in enumerate(table.rows))

    return rules.with_tables(replace(table, rows=rows_of(table)) for table in rules.tables.values())


def without_labels(facts):
    facts = facts.copy()
    for key, score in facts.scores.items():
        facts.scores[key] = Figure(tuple(replace(term, label="?") for term in score.terms))
    return facts


def numbers(game, rules, facts):
    outlook = look_at(game, rules, Kind.CHARACTER, facts)
    values = {key: value for key, value in outlook.sheet.values.items() if type(value) in (int, float, bool)}
    return values, [debt.size for debt in outlook.debts]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_steps_give_the_same_numbers_when_every_row_is_reworded(game):
    rules = reworded(game.rulebook)

    for character in random_characters(game, 12):
        again = replay(game, rules, Stored(character.inputs))

        assert again.complete
        assert numbers(game, rules, again.facts) == numbers(game, game.rulebook, character.facts)


@pytest.mark.parametrize("game", WITH_STARTERS.values(), ids=WITH_STARTERS)
def test_what_play_leaves_gives_the_same_numbers_when_every_term_and_row_is_reworded(game):
    night = GameNight(game, random_characters(game, 3), Random(1))
    for _ in range(150):
        night.take_turn()
    # A file's formulas may name a row by its label, which is then its author's to keep in step.
    rules = reworded(game.rulebook) if game.key in GAMES else game.rulebook

    for facts in night.facts.values():
        assert numbers(game, rules, without_labels(facts)) == numbers(game, game.rulebook, facts)
