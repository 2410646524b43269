"""Reading a table from a file or from pasted text."""

import json

import pytest

from rulesets.engine.dice import D20, D100
from rulesets.tables.grid import BadTable
from rulesets.tables.reading import read_table

MEGABYTE = 2**20


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("1-19. Dull\n20+: Bright, or so", id="from a book"),
        pytest.param("01 – 19 Dull\n20 Bright,\nor so", id="with a line that runs on"),
        pytest.param("sep=;\nD20;RESULT\n1 to 19;Dull\n20;Bright, or so", id="from Excel"),
        pytest.param("| Roll | Result |\n|---|---|\n| 1-19 | Dull |\n| 20 | Bright, or so |", id="in Markdown"),
        pytest.param("1\t19\tDull\n20\t\tBright, or so", id="with the range in two columns"),
        pytest.param('Result,Roll\nDull,1-19\n"Bright, or so",20', id="with the text first"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_table_reads_the_same_however_it_was_typed(text, encoding):
    entries = read_table(text.encode(encoding), D20).entries

    assert [(entry.low, entry.high, entry.text) for entry in entries] == [(1, 19, "Dull"), (20, 20, "Bright, or so")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param("roll,result\n2-Jan,Dull\n3-100,Bright", "Row 2: “2-Jan” is a date", id="a date"),
        pytest.param("roll,result\n1-100,Bright, or so", "Row 2: “or so” is under no heading", id="a stray cell"),
        pytest.param("roll,result\n1-2,Dull\n100-3,Bright", "Row 3: The range “100-3” runs backwards", id="backwards"),
        pytest.param("roll,result\n1-2,Dull\n3-100,", "Row 3: it has no text", id="no text"),
        pytest.param("", "nothing in this table", id="empty"),
        pytest.param("From,To,Result,Key\n" + "1,1,a,\n" * 5_001, "5,000 rows", id="too many rows"),
        pytest.param(b"x" * (8 * MEGABYTE + 1), "8 MB", id="too many bytes"),
        pytest.param("Name\n" + "ab," * 66_666 + "ab", "Row 2 has 200,000 characters", id="an endless line"),
        pytest.param("|Name|\n|-|\n" + f"|{'[' * 400}|\n" * 130, "50,000 of Markdown’s marks", id="endless Markdown"),
        pytest.param(
            json.dumps({"results": [{"range": [1, 6], "text": "<a " * 20_000}]}),
            "Row 1: Keep this to 500 characters",
            id="endless tags",
        ),
    ],
)
def test_what_is_wrong_is_named(content, cause):
    with pytest.raises(BadTable, match=cause):
        read_table(content, D100)


def test_the_blank_lines_that_a_spreadsheet_leaves_below_a_table_do_not_count():
    (entry,) = read_table("1-20,Fog\n" + ",\n" * 20_000, D20).entries

    assert entry.text == "Fog"


def test_a_table_is_found_however_many_come_before_it():
    document = "|d4|A|\n|-|-|\n|1-4|Hail|\n\n" * 60 + "|d20|B|\n|-|-|\n|1-20|Fog|"

    assert [entry.text for entry in read_table(document, D20).entries] == ["Fog"]
