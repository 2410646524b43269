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
USABLE = sorted(path.name for path in FOLDER.iterdir() if path != EXPECTED and path.name not in CAUSE_OF_REFUSAL)


def readtable(name):
    output = io.StringIO()
    call_command("readtable", str(FOLDER / name), "--dice", "d100", stdout=output, stderr=io.StringIO())
    return json.loads(output.getvalue())


@pytest.mark.parametrize("name", USABLE)
def test_each_usable_file_gives_the_same_rows(name):
    assert readtable(name) == json.loads(EXPECTED.read_text())


@pytest.mark.parametrize("name", CAUSE_OF_REFUSAL)
def test_an_unusable_file_is_refused_with_its_cause(name):
    with pytest.raises(CommandError, match=CAUSE_OF_REFUSAL[name]):
        readtable(name)
