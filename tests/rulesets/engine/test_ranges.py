"""Reading the numbers that a table's row covers."""

import pytest

from rulesets.engine.dice import D100
from rulesets.engine.support.ranges import read_range


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("7", 7, 7),
        ("01–02", 1, 2),
        ("96-00", 96, 100),
        ("20+", 20, 100),
        ("3 to 4", 3, 4),
        ("4, 5", 4, 5),
        ("4 or 5", 4, 5),
        ("3 or less", 1, 3),
        ("Under 4", 1, 3),
        ("≥ 90", 90, 100),
        ("90 and up", 90, 100),
        (">90", 91, 100),
    ],
)
def test_ranges_are_read_as_books_print_them(text, low, high):
    assert read_range(text, D100) == (low, high)
