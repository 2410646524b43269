"""The `readtable` command, on tables as people bring them."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.cases import DATA

FOLDER = DATA / "tables"
EXPECTED = FOLDER / "expected.json"
CAUSE_OF_REFUSAL = {
    "refuse-gap.csv": "No row covers 51.",
    "refuse-overlap.csv": "More than one row covers 90–96",
    "refuse-range-became-a-date.xlsx": "Cell A2 holds a date",
}
FILES = sorted(path.name for path in FOLDER.glob("*.*") if path != EXPECTED)
USABLE = [name for name in FILES if name not in CAUSE_OF_REFUSAL]
SHAPES = json.loads((FOLDER / "shapes" / "expected.json").read_text())


def readtable(name, dice="d100", *options):
    output = io.StringIO()
    call_command("readtable", str(FOLDER / name), "--dice", dice, *options, stdout=output, stderr=io.StringIO())
    return json.loads(output.getvalue())


@pytest.mark.parametrize("name", USABLE)
def test_each_usable_file_gives_the_same_rows(name):
    options = ["--encoding", "cp1252"] if name == "excel-semicolons.csv" else []

    assert readtable(name, "d100", *options) == json.loads(EXPECTED.read_text())


@pytest.mark.parametrize("name", CAUSE_OF_REFUSAL)
def test_an_unusable_file_is_refused_with_its_cause(name):
    with pytest.raises(CommandError, match=CAUSE_OF_REFUSAL[name]):
        readtable(name)


@pytest.mark.parametrize("name", [name for name in SHAPES if "or" not in SHAPES[name]])
def test_each_shape_gives_its_rows(name):
    assert readtable(f"shapes/{name}", SHAPES[name]["dice"]) == SHAPES[name]["rows"]


def test_a_file_that_is_not_unicode_needs_its_encoding():
    name = "shapes/legacy-encoding.csv"

    with pytest.raises(CommandError, match=r"(?s)needs --encoding NAME.*--encoding cp1250 .*Lęk przed głęboką wodą"):
        readtable(name, "d4")

    assert readtable(name, "d4", "--encoding", "windows-1250") == SHAPES["legacy-encoding.csv"]["rows"]


@pytest.mark.parametrize("encoding", ["polish", "hex"])
def test_an_unknown_encoding_is_refused_with_some_that_are_known(encoding):
    with pytest.raises(CommandError, match=f"“{encoding}” is unknown. Common ones are cp1252"):
        readtable("clean.csv", "d100", "--encoding", encoding)
