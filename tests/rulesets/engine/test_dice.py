"""Reading dice that were rolled at the table and typed in."""

import pytest

from rulesets.engine.dice import Dice


@pytest.mark.parametrize("text", ["3 5 6", "3,5,6", "3+5+6", "356", " 3, 5, 6 "])
def test_typed_dice_are_read_as_people_type_them(text):
    assert Dice(3, 6).read_typed(text) == (3, 5, 6)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("", id="nothing"),
        pytest.param("14", id="a total"),
        pytest.param("3 5 7", id="a face too high"),
        pytest.param("0 1 2", id="a face too low"),
        pytest.param("1 2 3 4", id="a die too many"),
        pytest.param("a b c", id="letters"),
    ],
)
def test_impossible_dice_are_refused(text):
    with pytest.raises(ValueError, match="3 numbers from 1 to 6"):
        Dice(3, 6).read_typed(text)
