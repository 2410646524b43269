"""Foes as a GM types them."""

import pytest

from rulesets.engine.actions.stat_lines import read_foes
from rulesets.engine.fights import PLAIN_FOES, TOUGHNESS
from rulesets.engine.questions import Unfit


def read(text):
    return [(foe.name, foe.count, foe.stats) for foe in read_foes(text, PLAIN_FOES, [TOUGHNESS])]


@pytest.mark.parametrize("text", ["Wolf × 3", "wolf x3", "WOLF X 3", "Wolf*3", "3 wolves", "3x Wolf", " Wolf (3)\r\n"])
def test_a_count_is_read_however_it_is_written(text):
    assert read(text) == [("Wolf", 3, {"toughness": 6})]


@pytest.mark.parametrize("text", ["Wolf\nRuffian × 2", "Wolf; Ruffian × 2", "Wolf, 2 ruffians", "Wolf\n\nRuffian x2\n"])
def test_foes_are_parted_by_lines_semicolons_or_commas(text):
    assert [(name, count) for name, count, _ in read(text)] == [("Wolf", 1), ("Ruffian", 2)]


def test_a_foe_can_bring_numbers_of_its_own():
    assert read("Troll × 2: toughness 20, Notes Hates fire") == [("Troll", 2, {"toughness": 20, "notes": "Hates fire"})]
    assert read("Wolf: Toughness 9") == [("Wolf", 1, {"toughness": 9})]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Wolff", "Did you mean Wolf"),
        ("Wolf × 0", "at least one Wolf"),
        ("Troll: Notes Big", "Troll needs its Toughness"),
        ("Troll: Toughness lots", "whole number"),
        ("Troll: Speed 3", "one of Toughness or Notes"),
        (": Toughness 3", "needs a name"),
    ],
)
def test_a_foe_that_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(Unfit, match=cause):
        read(text)


def test_a_semicolon_before_a_stat_parts_no_foes_and_notes_keep_their_commas():
    assert read("Troll: Notes big, mean; Toughness: 5; Wolf") == [
        ("Troll", 1, {"notes": "big, mean", "toughness": 5}),
        ("Wolf", 1, {"toughness": 6}),
    ]
