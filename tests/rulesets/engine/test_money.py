"""Money in words."""

import pytest

from rulesets.engine.figures import numeral
from rulesets.engine.money import Money


@pytest.mark.parametrize(
    ("label", "one"),
    [
        ("Pence", "Penny"),
        ("Pennies", "Penny"),
        ("Pips", "Pip"),
        ("Gold", "Gold"),
        ("Brass", "Brass"),
        ("Pieces of eight", "Piece of eight"),
    ],
)
def test_one_coin_is_singular_and_can_be_read_back(label, one):
    money = Money("purse", numeral, {label: 1})

    assert (money.in_words(1), money.in_words(2)) == (f"1 {one}", f"2 {label}")
    assert money.read(f"1 {one}") == 1
