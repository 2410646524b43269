"""Exporting a campaign's table, and importing a file in its place."""

import csv
import io
from dataclasses import replace
from typing import NamedTuple
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Row, own_column
from rulesets.games import GAMES
from rulesets.tables.exchange import export, imported_as, wanted_for
from rulesets.tables.grid import BadTable
from rulesets.tables.guessing import lay_out
from rulesets.tables.layout import Choices, ColumnUse, Part
from rulesets.tables.rewriting import rewritten

RULES = GAMES["fantasy-wargaming"].rulebook
EQUIPMENT = RULES.tables["equipment"]
BOGEYS = RULES.tables["bogeys"]
NOTES = own_column("=Notes")


class TypedRow(NamedTuple):
    """What a GM might type into one row."""

    label: str
    note: str
    amount: int


def tidied(text):
    return " ".join(normalize("NFC", text).split())


awkward_characters = st.characters(exclude_categories=["C"]) | st.sampled_from("=+-@',;\"|1")
words = st.text(awkward_characters, min_size=1, max_size=12).map(tidied).filter(bool)
typed_rows = st.lists(st.builds(TypedRow, words, words, st.integers(0, 9)), min_size=1, max_size=5)


def house_table(default, rows):
    with_notes = replace(default, columns=(*default.columns, NOTES))
    return rewritten(with_notes, default, list(enumerate(rows, 1)), RULES)


def house_bogeys(typed):
    """A roll table in which each row has one number, and the last has the rest up to 100."""
    rows = []
    for low, row in enumerate(typed, 1):
        high = 100 if low == len(typed) else low
        cells = {"score": "faith", "change": -row.amount, NOTES.key: row.note}
        rows.append(Row("", row.label, Origin.HOUSE, low, high, cells))
    return house_table(BOGEYS, rows)


def house_equipment(typed):
    rows = []
    for row in typed:
        cells = {"group": row.note, "price": row.amount, NOTES.key: row.note}
        rows.append(Row("", row.label, Origin.HOUSE, cells=cells))
    return house_table(EQUIPMENT, rows)


def is_formula(cell):
    is_signed_number = cell[1:].isdigit()
    return cell.startswith(("=", "+", "-", "@")) and not is_signed_number


def imported(content, table, default, rules):
    return imported_as(lay_out(content, wanted_for(table), Choices()), table, default, rules)


def import_equipment(text):
    table, _ = imported(text, EQUIPMENT, EQUIPMENT, RULES)
    return table


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_shipped_table_survives_export_and_import(game):
    rules = game.rulebook
    for table in rules.tables.values():
        file = export(table, rules)

        read_back, notes = imported(file, table, table, rules)

        assert read_back == replace(table, own=True)
        assert notes == []


@pytest.mark.parametrize("make_table", [house_bogeys, house_equipment])
@given(typed=typed_rows)
def test_any_house_table_survives_export_and_import(make_table, typed):
    table = make_table(typed)
    default = RULES.tables[table.key]
    file = export(table, RULES)

    read_back, _ = imported(file, default, default, RULES)

    assert read_back == table


@pytest.mark.parametrize("make_table", [house_bogeys, house_equipment])
@given(typed=typed_rows)
def test_an_export_holds_no_formula(make_table, typed):
    text = export(make_table(typed), RULES).decode("utf-8-sig")

    for line in csv.reader(io.StringIO(text)):
        assert [cell for cell in line if is_formula(cell)] == []


def test_an_imported_list_keeps_its_keys_by_name():
    table = import_equipment("NAME;Price;group\ntent;1 200;Camp\nCoracle;90;Boats")

    assert [(row.key, row["price"]) for row in table] == [("tent", 1200), ("coracle", 90)]


def test_a_bad_cell_is_named_by_its_row_and_column():
    with pytest.raises(BadTable, match="Row 2, Price in pence: “1½” is not a whole number"):
        import_equipment("Name,Price\nTent,1½")


def test_a_new_row_must_fill_the_columns_that_the_game_needs():
    with pytest.raises(BadTable, match="“Price in pence” must be filled in"):
        import_equipment("Coracle")


def test_the_widest_table_survives_export_and_import():
    names = RULES.tables["names"]
    headings = ",".join(["Name", *(f"Column {number}" for number in range(49))])
    table, _ = imported(f"{headings}\nAda" + ",x" * 49, names, names, RULES)

    read_back, _ = imported(export(table, RULES), table, names, RULES)

    assert len(table.columns) == 50
    assert read_back == table


def test_an_export_keeps_what_looks_like_markdown_and_a_column_named_like_another():
    names = RULES.tables["names"]
    wide = replace(names, columns=(*names.columns, own_column("Result")))
    table = rewritten(
        wide, names, [(1, Row("", "**Ada**", Origin.HOUSE, cells={own_column("Result").key: "[[x]]"}))], RULES
    )

    read_back, _ = imported(export(table, RULES), table, names, RULES)

    assert read_back == table


def test_a_column_that_only_one_half_has_is_blank_in_the_other():
    names = RULES.tables["names"]
    choices = Choices(columns={2: ColumnUse(Part.TEXT)})
    layout = lay_out("Name,Sex,More\nAda,female,Bede", wanted_for(names), choices)

    table, _ = imported_as(layout, names, names, RULES)

    assert [(row.label, row.get("sex")) for row in table] == [("Ada", "female"), ("Bede", None)]


@pytest.mark.parametrize(
    "labels",
    [
        pytest.param([f"Name {number}" for number in range(5_000)], id="the most rows"),
        pytest.param(["; |" * 160], id="other separators"),
        pytest.param([f"{number} {'**a**' * 90}" for number in range(150)], id="a great deal of Markdown"),
        pytest.param(['Ada <!-- a --> %%b%% <section class="secret">c'], id="the marks of a secret"),
    ],
)
def test_an_export_imports_back_whatever_it_holds(labels):
    names = RULES.tables["names"]
    table = rewritten(names, names, [(1, Row("", label, Origin.HOUSE)) for label in labels], RULES)

    read_back, notes = imported(export(table, RULES), names, names, RULES)

    assert (read_back, notes) == (table, [])
