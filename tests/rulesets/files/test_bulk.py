"""Small files that would unpack to a great many objects."""

import pytest

from rulesets.files import Unreadable, open_file
from rulesets.games import GAMES


def test_a_character_file_of_endless_lists_is_refused():
    file = b'{"format": "kinroll.character", "version": 1, "ties": [' + b"[]," * 400_000 + b"[]]}"

    with pytest.raises(Unreadable, match="100,000 values"):
        open_file(file, GAMES)
