"""What every game promises about a character that is copied in from another sheet."""

from random import Random

import pytest

from rulesets.engine.actions.actors import Kind
from rulesets.engine.copying import COPIED
from rulesets.engine.grid import Grid
from rulesets.engine.inputs import AtRandom, Inputs, WithDefaults
from rulesets.engine.outlooks.outlook import look_at
from rulesets.engine.replay import replay
from rulesets.files import to_file
from tests.cases import replayed
from tests.games import WITH_STARTERS

from .samples import GameNight, through_storage


class Copyist(AtRandom):
    """Fills in some of the page with small numbers, and leaves what is worked out or stands in play alone."""

    def made_up(self, question):
        if not isinstance(question, Grid):
            return super().made_up(question)
        is_left = question.key in ("copy.figures", "copy.now")
        cells = [cell for cell in question.cells if cell.usual is None or (self.rng.random() < 0.3 and not is_left)]
        answer = {cell.key: self._value(cell) for cell in cells}
        return answer if question.fits(answer) else {}

    def _value(self, cell):
        if cell.is_a_box or cell.options:
            return self.rng.randrange(len(cell.options) or 2)
        return min(max(self.rng.randint(1, 18), cell.low), cell.high)


@pytest.fixture(scope="module", params=WITH_STARTERS.values(), ids=list(WITH_STARTERS))
def game(request):
    return request.param


@pytest.fixture(scope="module")
def copies(game):
    return [replay(game, game.rulebook, Copyist(Inputs(choices={COPIED: True}), Random(seed))) for seed in range(12)]


def changed(character, answers):
    inputs = Inputs(choices=character.inputs.choices | answers)
    return replay(character.game, character.game.rulebook, WithDefaults(inputs))


def test_the_whole_page_shows_before_anything_is_typed(game):
    blank = replay(game, game.rulebook, WithDefaults(Inputs(choices={COPIED: True})))

    assert list(blank.stages) == [COPIED]
    assert {"name", "copy.gear", "backstory"} <= set(blank.asked)


def test_it_is_complete_with_no_dice_and_says_that_it_was_copied(copies):
    for copy in copies:
        assert (copy.problems, copy.thrown) == ((), {})
        assert copy.sheet.values[COPIED] == "Copied in from another sheet"


def test_it_owes_nothing(game, copies):
    for copy in copies:
        assert not look_at(game, game.rulebook, Kind.CHARACTER, copy.facts).debts


def test_its_file_replays_to_the_same_sheet(copies):
    for copy in copies:
        assert replayed(to_file(copy)).sheet == copy.sheet


def test_its_facts_come_back_from_storage(game, copies):
    for copy in copies:
        assert game.sheet(through_storage(game, copy.facts), game.rulebook, ()) == copy.sheet


def test_each_figure_can_be_set_to_differ_with_a_reason(copies):
    copy = copies[0]
    asked = copy.asked.get("copy.figures")
    for cell in asked.question.cells if asked else ():
        answers = {"copy.figures": {cell.key: cell.usual + 2}}
        assert changed(copy, answers).problems, cell.key

        explained = changed(copy, answers | {f"copy.why.{cell.key}": "A blessing"})

        assert explained.sheet.values[cell.key] == cell.usual + 2, cell.key
        assert "A blessing" in [reason.label for reason in explained.sheet.line[cell.key].reasons], cell.key


def test_it_plays(game, copies):
    night = GameNight(game, copies[:3], Random(0))

    turns = [night.take_turn() for _ in range(60)]

    assert sum(not turn.refused for turn in turns) > 20
