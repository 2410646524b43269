"""How lucky a roll is said to be."""

from fractions import Fraction
from itertools import product

import pytest

from rulesets.engine import fortune
from rulesets.engine.dice import D20, Dice

THREE_DICE = Dice(3, 6)


@pytest.mark.parametrize("dice", [Dice(1, 6), Dice(2, 10), THREE_DICE, Dice(4, 3)], ids=str)
def test_a_chance_agrees_with_counting_every_throw(dice):
    totals = [sum(faces) for faces in product(range(1, dice.sides + 1), repeat=dice.count)]

    for limit in range(max(totals) + 2):
        counted = Fraction(len([total for total in totals if total <= limit]), len(totals))
        assert fortune.chance_at_most(dice, limit) == counted


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ((6, 6, 6), "Very lucky: 1 in 216 roll this high"),
        ((5, 4, 4), "Lucky: 26% roll this high"),
        ((3, 4, 4), "About average"),
        ((2, 2, 3), "Unlucky: 16% roll this low"),
        ((1, 1, 2), "Very unlucky: 1 in 54 roll this low"),
    ],
)
def test_a_score_is_ranked_among_all_rolls(faces, words):
    assert fortune.high_is_lucky(THREE_DICE, faces).words == words


def test_a_low_roll_can_be_the_lucky_one_or_neither():
    assert fortune.low_is_lucky(THREE_DICE, (1, 1, 1)).words == "Very lucky: 1 in 216 roll this low"
    assert fortune.neither_is_lucky(THREE_DICE, (1, 1, 1)) == fortune.Fortune("", "1 in 216 roll this low")


@pytest.mark.parametrize(
    ("percent", "passed", "words"),
    [
        (8, True, "Very lucky: 8% pass"),
        (33, True, "Lucky: 33% pass"),
        (50, True, "An even chance"),
        (12, False, "As expected: 88% fail"),
        (90, False, "Very unlucky: 1 in 10 fail"),
    ],
)
def test_a_check_is_judged_by_its_chance(percent, passed, words):
    assert fortune.of_check(percent, passed).words == words


def test_a_row_of_a_table_is_as_rare_as_its_range():
    judge = fortune.by_rarity(lambda faces: range(1, 4))

    assert judge(D20, (2,)).words == "15% get this"
