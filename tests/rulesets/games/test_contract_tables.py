"""What every registered game promises the engine about its tables and its settings."""

import pytest

from rulesets.models import Ruleset
from tests.games import WITH_STARTERS

pytestmark = pytest.mark.parametrize("game", WITH_STARTERS.values(), ids=list(WITH_STARTERS))

CELL_TYPES = {"text": str, "integer": int, "change": int, "flag": bool, "row": str, "rows": list}


def test_each_roll_table_covers_its_dice_exactly_once(game):
    for table in game.rulebook.tables.values():
        assert table.faults() == [], table.key


def test_each_cell_has_a_column_of_its_type(game):
    for table in game.rulebook.tables.values():
        types = {column.key: CELL_TYPES[column.type] for column in table.columns}
        for row in table:
            for key, cell in row.cells.items():
                assert type(cell) is types.get(key), f"{table.key}, {row.key}, {key}"


def test_each_cell_that_names_rows_names_ones_that_exist(game):
    tables = game.rulebook.tables
    for table in tables.values():
        for column in table.columns:
            cells = [row[column.key] for row in table if column.key in row.cells]
            if column.type == "row":
                assert set(cells) <= tables[column.of].by_key.keys(), f"{table.key}, {column.key}"
            elif column.type == "rows":
                assert set().union(*cells) <= tables[column.of].by_key.keys(), f"{table.key}, {column.key}"


def test_each_fixed_table_exists(game):
    assert set(game.fixed_tables) <= game.rulebook.tables.keys()


def test_each_setting_has_a_legal_default(game):
    unfit = [setting.key for setting in game.settings(game.rulebook) if not setting.fits(setting.default)]
    assert unfit == []


@pytest.mark.django_db
def test_the_database_holds_the_fixture(game):
    stored = Ruleset.objects.filter(pk=game.key).first()

    assert (stored.rulebook().tables if stored else None) == (None if game.written else game.rulebook.tables)
