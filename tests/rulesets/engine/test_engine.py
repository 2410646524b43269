import pytest

from rulesets.engine.dice import D100, Dice
from rulesets.engine.figures import Figure
from rulesets.engine.questions import Number, Text, Unfit, yes_or_no
from rulesets.engine.ranges import read_range


@pytest.mark.parametrize("text", ["3 5 6", "3,5,6", "3+5+6", "356", " 3, 5, 6 "])
def test_typed_dice_are_read_as_people_type_them(text):
    assert Dice(3, 6).read_typed(text) == (3, 5, 6)


@pytest.mark.parametrize("text", ["", "14", "3 5 7", "0 1 2", "1 2 3 4", "a b c"])
def test_impossible_dice_are_refused(text):
    with pytest.raises(ValueError, match="3 numbers from 1 to 6"):
        Dice(3, 6).read_typed(text)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [("7", (7, 7)), ("01–02", (1, 2)), ("96-00", (96, 100)), ("20+", (20, 100)), ("3 to 4", (3, 4))],
)
def test_ranges_are_read_as_books_print_them(text, numbers):
    assert read_range(text, D100) == numbers


def test_a_cap_is_a_term():
    figure = Figure.rolled((6, 6, 6)).plus("Sign", 2).within(3, 18)
    assert [term.amount for term in figure.terms] == [18, 2, -2]


def test_true_is_not_a_number_nor_one_a_yes():
    assert not Number(key="n", label="N", low=0, high=3).fits(True)
    assert not yes_or_no("y", "Y").fits(1)


def test_text_over_its_limit_is_refused_with_both_lengths():
    with pytest.raises(Unfit, match="80 characters; it has 81"):
        Text(key="t", label="T").clean("x" * 81)
