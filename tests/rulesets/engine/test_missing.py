"""A step that finds nothing where it looks."""

from dataclasses import replace
from random import Random

import pytest

from rulesets.engine.figures import Origin
from rulesets.engine.replay import generate
from rulesets.games import GAMES

GAME = GAMES["fantasy-wargaming"]
TENT = GAME.rulebook["equipment"]["tent"]


def first_problem_of(run):
    """That of a first step, in a campaign whose own equipment has a free tent and a retired oar."""
    rows = (replace(TENT, cells={}, origin=Origin.HOUSE), replace(TENT, key="oar", label="Oar", retired=True))
    rules = GAME.rulebook.with_tables([replace(GAME.rulebook["equipment"], rows=rows, own=True)])
    game = replace(GAME, steps=[replace(GAME.steps[0], run=lambda facts, ask: run(ask.rules))])
    return generate(game, rules, Random(1)).problems[0].message


@pytest.mark.parametrize(
    ("run", "words"),
    [
        (lambda rules: rules["equipment"]["net"], "table “Price list” has no row for “net”"),
        (lambda rules: rules["equipment"].at(3), "table “Price list” has no row for “3”"),
        (lambda rules: rules["equipment"]["tent"]["price"], "row “Tent” has nothing for “price”"),
        (lambda rules: {}["gear.oar"], "table “Price list” has no row for “Oar”"),
    ],
)
def test_what_a_house_table_lacks_stops_the_step_and_is_named(run, words):
    assert words in first_problem_of(run)


@pytest.mark.parametrize("run", [lambda rules: {}["typo"], lambda rules: rules["signs"]["typo"], lambda rules: [][0]])
def test_any_other_failed_lookup_is_a_bug_and_is_raised(run):
    with pytest.raises(LookupError):
        first_problem_of(run)
