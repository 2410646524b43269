"""Small files that would unpack to a great many objects."""

import json

import pytest

from rulesets.files import Unreadable, open_file
from rulesets.games import GAMES
from rulesets.tables.grid import Unusable
from rulesets.tables.reading import read_table


def test_a_character_file_of_endless_lists_is_refused():
    file = b'{"format": "kinroll.character", "version": 1, "ties": [' + b"[]," * 400_000 + b"[]]}"

    with pytest.raises(Unreadable, match="100,000 values"):
        open_file(file, GAMES)


def test_one_endless_line_is_refused_before_it_is_split():
    with pytest.raises(Unusable, match="Row 2 has 200,000 characters"):
        read_table("Name\n" + "ab," * 66_666 + "ab", None, ranged=False)


def test_endless_markdown_is_left_as_it_is_with_a_note():
    reading = read_table("|Name|\n|-|\n" + f"|{'[' * 400}|\n" * 130, None, ranged=False)

    assert reading.notes == ["This has more than 50,000 of Markdown’s marks, so they were all left in."]


def test_a_foundry_result_of_unclosed_tags_is_refused_for_its_length():
    table = json.dumps({"results": [{"range": [1, 6], "text": "<a " * 20_000}]})

    with pytest.raises(Unusable, match="Row 1: Keep this to 500 characters"):
        read_table(table, None)
