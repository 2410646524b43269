"""Tables in workbooks."""

import io
import zipfile
from datetime import date

import openpyxl
import pytest

from rulesets.engine.dice import D6
from rulesets.tables.grid import BadTable
from rulesets.tables.reading import read_table
from tests.cases import DATA

FOLDER = DATA / "tables" / "workbooks"
OMENS = [["Roll", "Result"], ["1-5", "Fog"], [6, "Hail"]]


def workbook(*sheets, merged=(), active=0):
    """Each sheet is a list of lines, or a mapping from cells' names."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for cells in sheets:
        sheet = book.create_sheet()
        for name in cells:
            if isinstance(cells, dict):
                sheet[name] = cells[name]
            else:
                sheet.append(name)
    for block in merged:
        sheet.merge_cells(block)
    book.active = active
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def altered(content, old=b"", new=b"", picture=b""):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
        target.writestr("xl/media/image1.png", picture)
    return file.getvalue()


def texts(content):
    return [entry.text for entry in read_table(content, D6).entries]


@pytest.mark.parametrize("name", ["omens.xls", "omens.ods"])
def test_other_kinds_of_workbook_are_read_without_their_hidden_sheets_and_comments(name):
    entries = read_table((FOLDER / name).read_bytes(), D6).entries

    assert [(entry.low, entry.high, entry.text, entry.cells["season"]) for entry in entries] == [
        (1, 3, "Żubr", "Winter"),
        (4, 5, "Hail", "Winter"),
        (6, 6, "Fog", "Spring"),
    ]


def test_merged_cells_are_filled_and_a_merged_title_is_not():
    lines = [["Omens"], ["Roll", "Result", "Season"], ["1-3", "Fog", "Winter"], ["4-6", "Hail"]]

    reading = read_table(workbook(lines, merged=["A1:C1", "C3:C4", "F9:G10"]), D6)

    assert [entry.cells for entry in reading.entries] == [{"season": "Winter"}, {"season": "Winter"}]
    assert "Row 1 was left out: “Omens”." in reading.notes
    assert "C3:C4" in reading.notes[0]


def test_the_sheet_that_was_open_is_read_first():
    assert texts(workbook(OMENS, [["1-6", "Crows"]], active=1)) == ["Crows"]


def test_a_cover_sheet_and_an_empty_one_are_passed_over():
    assert texts(workbook([["Written on", date(2026, 1, 2)]], [], OMENS)) == ["Fog", "Hail"]


@pytest.mark.parametrize(
    ("sheet", "cause"), [([["hex"] * 200], "50 columns at most"), ({"A1": 1, "AB20000": 2}, "reaches to AB20000")]
)
def test_a_sheet_past_the_limits_does_not_keep_another_from_being_read(sheet, cause):
    reading = read_table(workbook(sheet, OMENS), D6)

    assert [entry.text for entry in reading.entries] == ["Fog", "Hail"]
    assert cause in reading.notes[0]


def test_a_formula_gives_its_stored_value():
    content = workbook([["Roll", "Result"], ["1-6", "=6*7"]])

    assert texts(altered(content, b"</f><v />", b"</f><v>42</v>")) == ["42"]


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"B3": "Roll", "C3": "Result", "B4": date(2027, 1, 6), "C4": "Fog"}, "Cell B4 holds a date"),
        ([["Roll", "Result", "Note"], ["1-6", "Fog", "=A1&A2"]], "Cell C2 holds a formula with no stored value"),
        ([["Roll", "Result"], ["1-6", "#REF!"]], "Cell B2 holds the error #REF!"),
        ({"A1": "1-6", "B1": "Fog", "XFD1048576": "x"}, "may have a cell far from its table"),
        ({"A1": "1-6", "B1": "Fog", "CA1000000": "x"}, "may have a cell far from its table|reaches to CA1000000"),
        ([["1-6", "Fog " * 8_000]] * 400, "unpack to 10 MB"),
    ],
)
def test_a_refusal_names_its_cause(cells, cause):
    with pytest.raises(BadTable, match=cause):
        texts(workbook(cells))


def test_a_small_workbook_that_unpacks_too_large_is_refused():
    with pytest.raises(BadTable, match="unpack to 10 MB"):
        texts(altered(workbook(OMENS), picture=bytes(10 * 2**20)))


def test_rows_that_are_merged_in_ods_are_refused_since_they_would_be_blank():
    content = altered((FOLDER / "omens.ods").read_bytes(), b'rows-spanned="1"', b'rows-spanned="2"')

    with pytest.raises(BadTable, match=r"merged over several rows.*Save the workbook as \.xlsx"):
        texts(content)


@pytest.mark.parametrize("content", [b"PK\x03\x04 and no more", b"\xd0\xcf\x11\xe0 and no more"])
def test_a_damaged_workbook_is_refused(content):
    with pytest.raises(BadTable, match="cannot be read as a workbook"):
        texts(content)
