"""What every registered game promises the engine."""

import copy
import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.engine.figures import plain
from rulesets.engine.inputs import AtRandom, Inputs, Stored
from rulesets.engine.questions import MISSING
from rulesets.engine.replay import generate, replay
from rulesets.engine.sheet import Audience, Sheet
from rulesets.files import to_file
from rulesets.games import GAMES
from tests.cases import replayed

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
seeds = st.integers(0, 2**32)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


class Skewed(Random):
    """Dice that lean to their lowest or highest face, where the rules' edges are."""

    def __init__(self, seed, lean):
        super().__init__(seed)
        self.lean = lean

    def randint(self, low, high):
        return (low if self.lean < 0 else high) if self.random() < abs(self.lean) else super().randint(low, high)


def made(game, seed):
    return generate(game, game.rulebook, Random(seed))


def test_each_roll_table_covers_its_dice_exactly_once(game):
    assert [fault for table in game.rulebook.tables.values() for fault in table.faults()] == []


def test_each_cell_has_a_column_and_names_rows_that_exist(game):
    rules = game.rulebook
    for table in rules.tables.values():
        columns = {column.key: column for column in table.columns}
        for row in table:
            assert row.cells.keys() <= columns.keys()
            assert all(isinstance(rules.cell_text(columns[key], cell), str) for key, cell in row.cells.items())


@given(seed=seeds, lean=st.sampled_from([-1, -0.6, 0, 0.6, 1]))
def test_any_dice_lead_to_a_complete_character_whose_file_replays_to_the_same_sheet(game, seed, lean):
    character = generate(game, game.rulebook, Skewed(seed, lean))
    assert character.problems == ()
    assert replayed(to_file(character)).sheet == character.sheet


@given(seed=seeds)
def test_replay_is_deterministic_and_changes_no_input(game, seed):
    character = made(game, seed)
    before = copy.deepcopy(character.inputs)
    assert replay(game, game.rulebook, Stored(character.inputs)).sheet == character.sheet
    assert character.inputs == before


@given(seed=seeds)
def test_every_figure_is_the_sum_of_its_terms(game, seed):
    figures = [line for line in made(game, seed).sheet.lines if line.reasons and type(line.value) in (int, float)]
    assert figures
    assert [line.key for line in figures if plain(sum(term.amount for term in line.reasons)) != line.value] == []


@given(seed=seeds)
def test_facts_and_sheets_survive_storage(game, seed):
    character = made(game, seed)
    facts = game.load_facts(json.loads(json.dumps(game.dump_facts(character.facts))))
    assert game.sheet(facts, game.rulebook, []) == character.sheet
    assert Sheet.from_text(character.sheet.to_text()) == character.sheet
    assert len(character.sheet.line) == len(character.sheet.lines)


@given(seed=seeds)
def test_changing_any_one_answer_keeps_every_die_and_can_be_finished(game, seed):
    character, rng = made(game, seed), Random(seed)
    for key, asked in rng.sample(list(character.asked.items()), 3):
        inputs = copy.deepcopy(character.inputs)
        if (answer := asked.question.random(rng, inputs.choices)) is not MISSING:
            inputs.choices[key] = answer
        assert replay(game, game.rulebook, Stored(inputs)).sheet.lines
        assert inputs.rolls == character.inputs.rolls
        assert replay(game, game.rulebook, AtRandom(inputs, rng)).complete
        assert all(rolls.items() <= inputs.rolls[key].items() for key, rolls in character.inputs.rolls.items())


@given(seed=seeds, nonsense=anything)
def test_nonsense_is_refused_at_its_own_key_or_read(game, seed, nonsense):
    character = made(game, seed)
    for key, asked in Random(seed).sample(list(character.asked.items()), 4):
        if not asked.question.fits(nonsense):
            inputs = Inputs(character.inputs.rolls, {**character.inputs.choices, key: nonsense})
            stopped = replay(game, game.rulebook, Stored(inputs))
            assert stopped.problems[0].key == key
            assert stopped.sheet.lines


def test_the_party_gets_values_without_their_terms(game):
    seen = made(game, 1).sheet.seen_by(Audience.PARTY)
    assert "backstory" not in seen.line
    assert not any(line.reasons or line.note for line in seen.lines)


@pytest.mark.django_db
def test_the_database_holds_the_fixture(game):
    from rulesets.models import Ruleset

    assert Ruleset.objects.get(pk=game.key).rulebook().tables == game.rulebook.tables
