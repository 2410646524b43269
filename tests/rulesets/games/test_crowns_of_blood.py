"""Making a Crowns of Blood character."""

import pytest

from rulesets.engine.figures import Origin
from rulesets.games.crowns_of_blood.checks import judge
from rulesets.games.crowns_of_blood.facts import coins
from tests.cases import example, replayed

HEIRS_OWN_GLORY = 116

# Faces of the d20 on the Luck table, and on the father's.
JEWELLERY = 7
VALYRIAN_BLADE = 10
EXTRA_HORSE = 11
STRANGE_FAITH = 16
ROLL_TWICE_MORE = 20
MINOR_LORD = 18


def heir(**changes):
    return replayed(example("a landed knight's heir", **changes))


def lords_heir_with_a_sword_and_jewellery():
    rolls = {"father_class": [MINOR_LORD], "luck.1": [VALYRIAN_BLADE], "luck.2": [JEWELLERY], "luck.2.detail": [6]}
    return heir(rolls=rolls, **{"luck.1.choice": "sword"})


@pytest.mark.parametrize(
    ("legitimacy", "parents_glory", "gained"), [("trueborn", 25, 3), ("bastard", 50, 3), ("legitimized", 10, 101)]
)
def test_inherited_glory_rounds_halves_up_and_is_pointed_out(legitimacy, parents_glory, gained):
    character = heir(legitimacy=legitimacy, parents_glory=parents_glory)
    assert character.sheet.values["glory"] == HEIRS_OWN_GLORY + gained
    assert [warning.key for warning in character.warnings] == ["parents_glory"]


def test_an_endless_chain_of_luck_stops_at_its_limit():
    character = heir(rolls={f"luck.{number}": [ROLL_TWICE_MORE] for number in range(1, 99)})
    assert character.problems == ()
    assert "limit of 40" in character.warnings[0].message


def test_a_starting_region_is_not_asked():
    character = heir(settings={"starting_region": "dorne"}, without=["region"])
    assert character.sheet.values["horses"] == {"palfrey": 1, "rounsey": 2, "sand_steed": 2}


def test_a_sand_steed_from_luck_cannot_bear_plate():
    character = heir(rolls={"luck.1": [EXTRA_HORSE]}, **{"luck.1.choice": "sand_steed"})
    assert "too heavy" in character.warnings[0].message


def test_a_blades_bonus_is_shown_beside_the_skill_and_not_added():
    sword = lords_heir_with_a_sword_and_jewellery().sheet.line["skill.sword"]
    assert sword.value == 16
    assert sword.aside == "+2 Valyrian"


def test_an_heirloom_is_not_cash():
    sheet = lords_heir_with_a_sword_and_jewellery().sheet
    assert sheet.values["cash_stars"] == 2 * 1400


def test_a_strange_faith_moves_the_virtues_and_not_the_traits():
    sheet = heir(rolls={"luck.1": [STRANGE_FAITH]}, **{"luck.1.choice": "rhllor"}).sheet
    assert sheet.values["trait.chaste"] == 13
    assert sheet.line["trait.chaste"].aside == ""
    assert sheet.line["trait.cruel"].aside == "†"


def test_the_years_and_the_luck_are_told_as_a_story():
    assert [line.text for line in heir().sheet.part["life"]] == [
        "Trained: Sword +2, Mace +3.",
        "Gave the year to one thing: Sword +1.",
        "Grew: Strength +1.",
        "Gave the year to one thing: Valorous +1.",
        "A famous mother: 100 Glory.",
    ]


def test_a_skills_starting_value_is_marked_as_a_stand_in():
    start = heir().sheet.line["skill.sword"].reasons[0]
    assert start.origin == Origin.STAND_IN


def test_money_is_named_in_the_fewest_coins():
    assert coins(1400 + 15) == "1 dragon, 2 stags, 1 star"


@pytest.mark.parametrize(
    ("face", "value", "result"),
    [
        (9, 10, "success"),
        (10, 10, "critical"),
        (11, 10, "failure"),
        (20, 19, "fumble"),
        (20, 20, "critical"),
        (16, 23, "success"),
        (17, 23, "critical"),
    ],
)
def test_a_check_is_judged(face, value, result):
    assert judge(face, value) == result
