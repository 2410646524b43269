"""Crowns of Blood in play."""

import pytest

from tests.cases import example
from tests.factories import act, track, values

from .undoing import undo


@pytest.fixture
def game():
    return "crowns-of-blood"


@pytest.fixture
def jon(approved):
    """Aged 19, with 116 Glory and 29 hit points."""
    return approved(example("a landed knight's heir"))


def grow(player, character, statistic):
    return act(player, character, "year", option="growth", spend_growth=statistic)


def test_a_check_takes_a_modifier(jon, player, dice):
    # A face equal to the modified value is a critical.
    dice += [6]
    page = act(player, jon, "check", on="trait.deceitful", modifier=2)
    assert "Deceitful 6. Critical" in page.text("#latest")


def test_a_year_of_training_is_rolled_once_and_then_placed(jon, player, dice):
    # The face is the number of points to place.
    dice += [4]
    act(player, jon, "year", option="training")

    second_roll = act(player, jon, "year", option="training")
    assert second_roll.status == 409
    past_the_cap = act(player, jon, "train", spend_training={"skill.lance": 4})
    assert past_the_cap.status == 422

    act(player, jon, "train", spend_training={"skill.lance": 3, "skill.axe": 1})
    sheet = values(jon)
    assert sheet["age"] == 20
    assert sheet["skill.lance"] == 15
    assert sheet["skill.axe"] == 1
    assert sheet["training_points"] == 0


def test_a_year_of_focus_moves_both_traits_of_a_pair(jon, player):
    act(player, jon, "year", option="focus", spend_focus="trait.proud")
    sheet = values(jon)
    assert sheet["trait.proud"] == 11
    assert sheet["trait.modest"] == 9


def test_size_grows_until_21(jon, player):
    act(player, jon, "year", option="focus", spend_focus="trait.proud")

    at_21 = grow(player, jon, "siz")
    assert at_21.status == 200
    at_22 = grow(player, jon, "siz")
    assert at_22.status == 422

    sheet = values(jon)
    assert sheet["age"] == 21
    assert sheet["siz"] == 16
    assert sheet["hit_points"] == 30


def test_only_intelligence_grows_after_35(jon, gm, player):
    act(gm, jon, "adjust", fact="age", amount=16, why="Peace")

    strength = grow(player, jon, "str")
    assert strength.status == 422
    intelligence = grow(player, jon, "int")
    assert intelligence.status == 200
    assert values(jon)["age"] == 36


def test_glory_won_is_added(jon, player):
    act(player, jon, "glory", amount=50, why="A tourney")
    assert values(jon)["glory"] == 166


def test_the_log_says_when_a_wound_knocks_a_character_out(jon, player):
    page = track(player, jon, "current_hit_points", -23)
    assert "to 6 of 29, and unconscious" in page.text("#latest")


def test_an_outfit_is_handed_on_whole_but_without_the_money(jon, approved, player, fellow):
    squire = approved(example("a landed knight's heir", name="Pod", rolls={"father_class": [2]}), fellow)
    act(player, jon, "outfit", target=squire.pk)

    squires_sheet = values(squire)
    assert squires_sheet["kit"] == "outfit_4"
    assert squires_sheet["armor_points"] == 14
    assert squires_sheet["horses"] == {"destrier": 1, "courser": 1, "palfrey": 1, "rounsey": 2}

    jons_sheet = values(jon)
    assert jons_sheet["kit"] is None
    assert jons_sheet["armor_points"] == 0
    assert jons_sheet["horses"] == {}
    assert jons_sheet["cash_stars"] == 2800


def test_undoing_a_wound_never_lowers_hit_points(jon, gm):
    track(gm, jon, "current_hit_points", -3)
    undo_the_wound = track(gm, jon, "current_hit_points", -16, why="A lance").form("Undo")
    track(gm, jon, "current_hit_points", 18, why="A maester")
    track(gm, jon, "current_hit_points", -2)

    undo_the_wound.send()

    assert values(jon)["current_hit_points"] == 29 - 2
    assert jon.entries.filter(status="undone").count() == 1


def test_a_year_goes_with_the_placing_of_the_training_before_it(jon, gm, player, dice):
    dice += [1, 2]
    act(player, jon, "year", option="training")
    act(player, jon, "train", spend_training={"skill.axe": 1})
    act(player, jon, "year", option="training")

    undo(gm, jon.entries.get(key="train").text)

    assert (values(jon)["age"], values(jon)["training_points"]) == (20, 1)
