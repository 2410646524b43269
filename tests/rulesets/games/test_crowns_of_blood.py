import pytest

from rulesets.engine.figures import Origin
from rulesets.games.crowns_of_blood.facts import coins
from tests.cases import example, replayed


def heir(**changes):
    return replayed(example("a landed knight's heir", **changes))


@pytest.mark.parametrize(
    ("legitimacy", "parents", "gained"), [("trueborn", 25, 3), ("bastard", 50, 3), ("legitimized", 10, 101)]
)
def test_inherited_glory_rounds_halves_up_and_is_pointed_out(legitimacy, parents, gained):
    character = heir(legitimacy=legitimacy, parents_glory=parents)
    assert character.sheet.values["glory"] == 116 + gained
    assert [warning.key for warning in character.warnings] == ["parents_glory"]


def test_an_endless_chain_of_luck_stops_at_its_limit():
    character = heir(rolls={f"luck.{number}": [20] for number in range(1, 99)})
    assert character.complete
    assert "limit of 40" in character.warnings[0].message


def test_a_starting_region_is_not_asked():
    character = heir(settings={"starting_region": "dorne"}, without=["region"])
    assert character.sheet.values["horses"] == {"palfrey": 1, "rounsey": 2, "sand_steed": 2}


def test_a_sand_steed_from_luck_cannot_bear_plate():
    character = heir(rolls={"luck.1": [11]}, **{"luck.1.choice": "sand_steed"})
    assert "too heavy" in character.warnings[0].message


def test_a_blades_bonus_is_beside_the_skill_and_an_heirloom_is_not_cash():
    rolls = {"father_class": [18], "luck.1": [10], "luck.2": [7], "luck.2.detail": [6]}
    sheet = heir(rolls=rolls, **{"luck.1.choice": "sword"}).sheet
    assert (sheet.values["skill.sword"], sheet.line["skill.sword"].aside) == (16, "+2 Valyrian")
    assert sheet.values["cash_stars"] == 2 * 1400


def test_a_strange_faith_moves_the_virtues_and_not_the_traits():
    sheet = heir(rolls={"luck.1": [16]}, **{"luck.1.choice": "rhllor"}).sheet
    assert (sheet.values["trait.chaste"], sheet.line["trait.chaste"].aside, sheet.line["trait.cruel"].aside) == (
        13,
        "",
        "†",
    )


def test_the_years_and_the_luck_are_told_as_a_story():
    assert [line.text for line in heir().sheet.part["life"]] == [
        "Trained: Sword +2, Mace +3.",
        "Gave the year to one thing: Sword +1.",
        "Grew: Strength +1.",
        "Gave the year to one thing: Valorous +1.",
        "A famous mother: 100 Glory.",
    ]


def test_stand_ins_are_marked_and_money_is_named():
    assert heir().sheet.line["skill.sword"].reasons[0].origin == Origin.STAND_IN
    assert coins(1400 + 15) == "1 dragon, 2 stags, 1 star"
