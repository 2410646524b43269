"""Dice as people type them, with other tools' habits."""

import pytest

from rulesets.engine.notation import BadDice, parse
from rulesets.engine.typed_dice import as_typed, dice_in_text, parse_typed
from tests.conftest import LoadedDice


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("2d8 + -2", [3, 4], 5),
        ("/roll 2d10+1", [3, 4], 8),
        ("!r 1d20 + 5 # to hit the 2nd orc", [3], 8),
        ("[[2d6]]", [3, 4], 7),
        ("5d6d2", [1, 6, 2, 5, 4], 15),
        ("4d6pl1", [1, 6, 2, 5], 13),
        ("1d8 [cold] + 2", [3], 5),
        ("1d8 fire + 1d4 cold", [3, 2], 5),
        ("2d4x1,000", [1, 2], 3_000),
        ("3d6 x 10 gp", [1, 2, 3], 60),
        ("1W20", [7], 7),
        ("1d20 to hit", [7], 7),
        ("1d20+2 adv", [7, 15], 17),
        ("d20 dis", [7, 15], 7),
        ("2d6ro1", [1, 4, 1], 5),
        ("6d10>=7", [7, 6, 10, 1, 8, 2], 3),
        ("3d10cs>=7", [7, 6, 10], 2),
        ("1d6e6", [6, 2], 8),
        ("1d6x", [6, 2], 8),
        ("4d8*8", [1, 1, 1, 1], 32),
        ("1d10x10", [4], 40),
        ("1d100x100", [4], 400),
        ("1d6x60", [2], 120),
        ("0-d20", [4], -4),
        ("4d6 kh 3", [1, 6, 2, 5], 13),
        ("4dF", [3, 3, 2, 1], 1),
    ],
)
def test_typed_dice_come_to_their_total_and_so_does_the_text_that_is_kept(typed, faces, total):
    for written in (typed, parse_typed(typed).text):
        dice = LoadedDice()
        dice.faces = list(faces)

        assert (parse_typed(written).roll(dice), dice.faces) == (total, [])


@pytest.mark.parametrize(
    ("typed", "spellings"),
    [
        ("4d8x8", ["4d8!", "4d8*8"]),
        ("+d20", ["2d20kh1", "write d20"]),
        ("-d20", ["2d20kl1", "0-d20"]),
        ("2d6r1", ["2d6ro1"]),
        ("6d10>7", ["6d10>=7"]),
        ("2d6 keep highest", ["“keep”"]),
        ("1d6 plus 2", ["“plus”"]),
        ("1d6 and 2", ["cannot be read"]),
        ("/gmroll 1d20", ["cannot be read"]),
    ],
)
def test_what_could_mean_two_things_is_refused_with_its_spellings(typed, spellings):
    with pytest.raises(BadDice) as refusal:
        parse_typed(typed)

    assert all(spelling in str(refusal.value) for spelling in spellings)


@pytest.mark.parametrize("stored", ["4d8x8", "-d20", "+d20+1"])
def test_stored_dice_keep_their_meaning(stored):
    assert parse_typed(as_typed(stored)).totals == parse(stored).totals


def test_dice_are_found_in_a_text():
    text = "Bite d6, or tail (2d4 + 1); 3 shillings 6d. Hoard: 2D6 × 10 gold, a d6 again, and a sword0d6."

    assert dice_in_text(text) == ["d6", "2d4+1", "2d6x10"]
    assert dice_in_text("Axe 2d8!, claws 2d8kh1, sabre 4dF+4, see the pdf or df") == ["2d8!", "2d8kh1", "4df+4"]
