"""Fantasy Wargaming in play: levels, powers, rank, study and promotion."""

from uuid import uuid4

import pytest

from characters.building.generating import finish_at_random
from characters.review.writes import grant_reroll
from rulesets.games.fantasy_wargaming.station import status_at
from tests.cases import knight, thief
from tests.factories import act, track, values

from .money import move_money


@pytest.fixture
def freeman(approved):
    """An illiterate landowner of Social Class 14, one rank short of the nobility."""
    return approved(knight(rolls={"social_class": [4, 5, 3]}))


@pytest.fixture
def noble_title(campaign):
    return campaign.rules["titles"].at(15, estate="landowning").key


@pytest.fixture
def noble_price(campaign):
    """What Social Class 15 costs, in Gold Sovereigns."""
    return campaign.rules["rank_prices"].at(15)["price"]


@pytest.fixture
def mage(approved):
    """One of the cunning folk, at level 0 and Social Class 7."""
    return approved(thief(estate="townsfolk", calling="mage", mage_type="cunning_folk"))


@pytest.fixture
def wizard(mage, gm, player):
    """The same mage, raised to level 4 and promoted."""
    act(gm, mage, "adjust", fact="level.mage", amount=4, why="Years")
    act(player, mage, "promote")
    return mage


def test_leadership_adds_half_the_highest_level_rounded_up(wulfric, player):
    for calling in ("warrior", "warrior", "warrior", "thief"):
        act(player, wulfric, "level", calling=calling)

    # It was 13.3 at level 0, and warrior level 3 adds 2.
    assert values(wulfric)["leadership"] == 15.3


def test_mana_cannot_go_below_zero(wulfric, player):
    page = track(player, wulfric, "mana", -1)

    assert page.status == 422


def test_piety_can_go_below_zero(wulfric, player):
    page = track(player, wulfric, "piety", -1)

    assert page.status == 200


def test_a_rank_that_the_purse_cannot_pay_for_is_refused(freeman, player, noble_title, noble_price):
    page = act(player, freeman, "rank", title=noble_title)

    assert f"costs {noble_price} GS" in page.text(".notice")


def test_a_rank_costs_its_own_price_and_changes_station_but_no_skill(freeman, player, noble_title, noble_price):
    before = values(freeman)
    assert before["status"] == "free"
    move_money(player, freeman, "gain", sovereigns=noble_price)

    act(player, freeman, "rank", title=noble_title)

    after = values(freeman)
    assert after["social_class"] == 15
    assert after["status"] == "noble"
    assert after["title"] == noble_title
    assert after["money_pence"] == before["money_pence"]
    for key in before:
        if key.startswith("skill."):
            assert after[key] == before[key], key


def test_a_new_rank_brings_one_literacy_roll(freeman, player, noble_title, noble_price, dice):
    move_money(player, freeman, "gain", sovereigns=noble_price)
    act(player, freeman, "rank", title=noble_title)

    # The roll just makes the new rank's 20%.
    dice += [20]
    act(player, freeman, "study")
    assert values(freeman)["literacy_chance"] == 20
    assert values(freeman)["literate"] is True

    second_roll = act(player, freeman, "study")
    assert second_roll.status == 409


def test_a_rise_above_intelligence_14_brings_one_language_check(wulfric, gm, player, dice):
    act(gm, wulfric, "adjust", fact="intelligence", amount=5, why="A tutor")
    # The literacy roll just misses its 50%, and the language check just makes its 25%.
    dice += [51, 25]

    act(player, wulfric, "study", language="Latin")

    after = values(wulfric)
    assert after["literacy_chance"] == 50
    assert after["literate"] is False
    assert after["languages"] == ["Latin"]


def test_a_cleric_rises_to_the_orders_highest_title_and_no_further(approved, player):
    cleric = approved(knight(calling="cleric", order="religious_knights"))
    for _ in range(4):
        act(player, cleric, "order")

    page = act(player, cleric, "order")

    assert "Rank 5 is the highest" in page.text(".notice")
    assert values(cleric)["religious_title"] == "religious_knights.grandmaster"


def test_a_mage_below_level_four_is_not_promoted(mage, player):
    page = act(player, mage, "promote")

    assert "It takes level 4" in page.text(".notice")


def test_a_mage_promoted_at_level_four_is_a_wizard_with_no_arts_yet(wizard):
    assert values(wizard)["mage_type"] == "wizard"
    assert values(wizard)["mage.arts"] == ""


def test_a_promotion_needs_the_higher_types_social_class(wizard, player):
    page = act(player, wizard, "promote")

    assert "Social Class 13 or more; you are 7" in page.text(".notice")


def test_a_wizard_studies_and_conjures_from_level_five_even_in_a_coven(wizard, player):
    act(player, wizard, "level", calling="mage")
    act(player, wizard, "coven")

    assert values(wizard)["mage.methods"] == "Incantation, ululation, deep meditation, shamanistic dancing, study"
    assert values(wizard)["mage.arts"] == "Conjuration"


def test_a_bought_ranks_title_and_status_follow_a_new_roll_of_social_class(
    campaign, freeman, gm, player, noble_title, noble_price, dice
):
    move_money(player, freeman, "gain", sovereigns=noble_price)
    act(player, freeman, "rank", title=noble_title)

    grant_reroll(freeman, gm.user, ["social_class"], "Cocked.", uuid4())
    dice += [2, 2, 2]
    finish_at_random(freeman, gm.user)

    sheet = values(freeman)
    assert sheet["social_class"] < 10
    assert sheet["status"] == status_at(sheet["social_class"], sheet["estate"], campaign.rules)
    assert sheet["social_class"] in campaign.rules["titles"][sheet["title"]].numbers
