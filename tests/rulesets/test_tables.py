import csv
import io
import json
import zipfile
from dataclasses import replace
from datetime import date
from unicodedata import normalize

import openpyxl
import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from rulesets.engine.dice import D20, D100
from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Row
from rulesets.games import GAMES
from rulesets.tables.exchange import export, imported
from rulesets.tables.grid import Unusable
from rulesets.tables.reading import read_table
from rulesets.tables.rewriting import own_column, rewritten
from tests.cases import DATA

FILES = DATA / "tables"
RULES = GAMES["fantasy-wargaming"].rulebook
REFUSED = {"gap": "No row covers 51.", "overlap": "More than one row covers 90–96", "range": "Cell A2 holds a date"}


def readtable(path):
    out = io.StringIO()
    call_command("readtable", str(path), "--dice", "d100", stdout=out, stderr=io.StringIO())
    return json.loads(out.getvalue())


@pytest.mark.parametrize("path", sorted(set(FILES.iterdir()) - {FILES / "expected.json"}), ids=lambda path: path.name)
def test_each_file_gives_its_stated_result(path):
    if path.stem.startswith("refuse-"):
        with pytest.raises(CommandError, match=REFUSED[path.stem.split("-")[1]]):
            readtable(path)
    else:
        assert readtable(path) == json.loads((FILES / "expected.json").read_text())


@pytest.mark.parametrize(
    "text",
    [
        "1-19. Dull\n20+: Bright, or so",
        "01 – 19 Dull\n20 Bright,\nor so",
        "sep=;\nD20;RESULT\n1 to 19;Dull\n20;Bright, or so",
        "| Roll | Result |\n|---|---|\n| 1-19 | Dull |\n| 20 | Bright, or so |",
        "1\t19\tDull\n20\t\tBright, or so",
        'Result,Roll\nDull,1-19\n"Bright, or so",20',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_table_reads_the_same_however_it_was_typed(text, encoding):
    entries = read_table(text.encode(encoding), D20).entries
    assert [(entry.low, entry.high, entry.text) for entry in entries] == [(1, 19, "Dull"), (20, 20, "Bright, or so")]


def test_a_cover_sheet_is_passed_over():
    book = openpyxl.load_workbook(FILES / "workbook.xlsx")
    book.create_sheet("Cover", 0).append(["Written on", date(2026, 1, 2)])
    book.save(out := io.BytesIO())
    assert len(read_table(out.getvalue(), D100).entries) == 6


def bomb():
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (21 * 2**20))
    return out.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("roll,result\n2-Jan,Dull\n3-100,Bright", "Row 2: “2-Jan” is a date"),
        ("roll,result\n1-100,Bright, or so", "Row 2: “or so” is under no heading"),
        ("roll,result\n1-2,Dull\n100-3,Bright", "Row 3: The range “100-3” runs backwards"),
        ("roll,result\n1-2,Dull\n3-100,", "Row 3: it has no text"),
        ("", "nothing in this table"),
        ("1,a\n" * 5_001, "5,000 rows"),
        (b"x" * (2 * 2**20 + 1), "2 MB"),
        (b"PK\x03\x04 and no more", "cannot be read"),
        (bomb(), "unpack to 20 MB"),
    ],
    ids=range(9),
)
def test_what_is_wrong_is_named(content, cause):
    with pytest.raises(Unusable, match=cause):
        read_table(content, D100)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_shipped_table_survives_export_and_import(game):
    rules = game.rulebook
    for table in rules.tables.values():
        assert imported(export(table, rules), table, table, rules) == (replace(table, own=True), [])


words = st.text(st.characters(exclude_categories=["C"]) | st.sampled_from("=+-@',;\"|1"), min_size=1, max_size=12)
words = words.map(lambda text: " ".join(normalize("NFC", text).split())).filter(bool)


@pytest.mark.parametrize("key", ["bogeys", "equipment"])
@given(cells=st.lists(st.tuples(words, words, st.integers(0, 9)), min_size=1, max_size=5))
def test_any_table_survives_and_holds_no_formula(key, cells):
    default, extra = RULES.tables[key], own_column("=Notes")
    rows = []
    for n, (label, note, number) in enumerate(cells, 1):
        numbers = (n, n if n < len(cells) else 100) if default.dice else (None, None)
        own = {"score": "faith", "change": -number} if default.dice else {"group": note, "price": number}
        rows.append((n, Row("", label, Origin.HOUSE, *numbers, {**own, extra.key: note})))
    table = rewritten(replace(default, columns=(*default.columns, extra)), default, rows)
    file = export(table, RULES)
    assert imported(file, default, default, RULES)[0] == table
    for line in csv.reader(io.StringIO(file.decode("utf-8-sig"))):
        assert not [cell for cell in line if cell.startswith(tuple("=+-@")) and not cell[1:].isdigit()]


def test_a_list_keeps_its_keys_by_name_and_names_a_bad_cell():
    table = RULES["equipment"]
    edited, _ = imported("NAME;Price;group\ntent;1 200;Camp\nCoracle;90;Boats", table, table, RULES)
    assert [(row.key, row["price"]) for row in edited] == [("tent", 1200), ("coracle", 90)]
    with pytest.raises(Unusable, match="Row 2, Price in pence: “1½” is not a whole number"):
        imported("Name,Price\nTent,1½", table, table, RULES)
    with pytest.raises(Unusable, match="“Price in pence” must be filled in"):
        imported("Coracle", table, table, RULES)
