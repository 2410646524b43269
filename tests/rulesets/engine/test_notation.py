"""Dice as people write them."""

from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, strategies

from rulesets.engine.notation import BadDice, parse, why_unreadable
from tests.conftest import LoadedDice


def total_of(written, faces):
    dice = LoadedDice()
    dice.faces = list(faces)
    total = parse(written).roll(dice)
    assert dice.faces == []
    return total


@pytest.mark.parametrize(
    ("written", "faces", "total"),
    [
        ("2d6+1", [3, 4], 8),
        ("d%", [100], 100),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("4d6dl1", [1, 5, 3, 6], 14),
        ("4d6dh1", [1, 5, 3, 6], 9),
        ("2d20kl1", [17, 4], 4),
        ("1d6!", [6, 6, 2], 14),
        ("2d6!", [6, 1, 3], 10),
        ("3d6x10", [1, 2, 3], 60),
        ("d66", [3, 5], 35),
        ("4dF", [1, 1, 2, 3], -1),
        ("2d6 + 1d4 - 1", [2, 3, 4], 8),
        ("2d6 - 1d4", [2, 3, 4], 1),
        ("(1d6+1)x5", [2], 15),
        ("1d6+2x5", [2], 12),
        (" 3D6 × 10 − 5 ", [1, 1, 1], 25),
        ("4D6KH3", [1, 5, 3, 6], 14),
        ("4Df", [3, 3, 3, 3], 4),
    ],
)
def test_dice_come_to_their_total(written, faces, total):
    assert total_of(written, faces) == total


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "no dice"),
        ("12", "no dice"),
        ("2d", "cannot be read"),
        ("2d6+", "stops short"),
        ("2d6 fire", "“fire” cannot be read"),
        ("2d6ro1", "can be rolled in play"),
        ("2d6 1", "“1” cannot be read"),
        ("0d6", "at least one die"),
        ("d0", "from 1 to 10,000 sides"),
        ("101d6", "100 dice"),
        ("60d6+60d8", "100 dice"),
        ("1d1!", "cannot explode"),
        ("2d6kh3", "cannot keep 3 of 2"),
        ("2d6dl2", "leaves none"),
        ("d6xd6", "only by a number"),
        ("d6x9999999", "1,000,000"),
        ("d6+" * 30 + "1", "80 characters"),
    ],
)
def test_bad_dice_are_refused_with_their_cause(written, cause):
    with pytest.raises(BadDice, match=cause):
        parse(written)


def test_a_die_stops_exploding():
    assert total_of("d2!", [2] * 21) == 42


def test_a_table_must_cover_only_the_totals_that_can_come_up():
    assert list(parse("d3x10+d2").totals) == [11, 12, 21, 22, 31, 32]
    assert len(parse("d66").totals) == 36


@given(strategies.lists(strategies.sampled_from([*"0126d%f!x+-() ", "kh", "dl", "d6"]), max_size=10).map("".join))
def test_any_text_is_refused_or_rolls_the_same_as_its_tidy_form(written):
    if why_unreadable(written):
        return
    dice = parse(written)

    assert parse(dice.text).roll(Random(1)) == dice.roll(Random(1))


def roll(*arguments):
    printed = StringIO()
    call_command("roll", *arguments, stdout=printed)
    return [int(line) for line in printed.getvalue().splitlines()]


def test_the_command_prints_one_total_a_line_and_repeats_itself_for_a_seed():
    totals = roll("2d6 + 1", "--count", "500", "--seed", "7")

    assert len(totals) == 500
    assert set(totals) == set(range(3, 14))
    assert roll("2d6 + 1", "--count", "500", "--seed", "7") == totals


def test_the_command_says_why_it_cannot_roll():
    with pytest.raises(CommandError, match="cannot keep 5 of 4"):
        roll("4d6kh5")
