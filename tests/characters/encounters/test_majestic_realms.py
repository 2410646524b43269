"""The fight of Majestic Realms. A wolf has Init +2, OCV +1, DCV +0, Dodge +2, damage +2 and Threshold +0."""

import pytest

from characters.play.writes import undo
from tests.factories import act, values
from tests.fights import (
    DOWN_FOUR,
    FLAT,
    UP_FOUR,
    UP_TWO,
    attack_dice,
    fight,
    foe_values,
    member_of,
    names_in_order,
    priest,
    whose_turn,
)


@pytest.fixture
def game():
    return "majestic-realms"


@pytest.fixture
def edric(campaign, player):
    return priest(campaign, player, "Edric")


@pytest.fixture
def wolves(campaign, edric):
    return fight(campaign, [edric], "Wolf × 2")


def test_the_order_is_4df_plus_init(campaign, edric, gm, dice):
    fight(campaign, [edric], "Slug: Init -3\nHawk: Init 4")
    dice += DOWN_FOUR + UP_FOUR + FLAT

    gm.open("screen", campaign).press("Roll the order")

    assert names_in_order(campaign) == ["Hawk", "Slug", "Edric"]
    assert whose_turn(campaign) == (1, "Hawk")


def test_a_foe_takes_its_best_defence(campaign, wolves, edric, player, dice):
    # That would beat its DCV.
    dice += attack_dice()

    sheet = player.open("character", edric).press("Attack Wolf 1")

    assert "+1 to hit: a miss" in sheet.text("#latest")


def test_one_tap_takes_an_attack_through_to_its_wound(campaign, wolves, edric, gm, player, dice):
    dice += attack_dice(hit=UP_TWO)

    sheet = player.open("character", edric).press("Attack Wolf 2")

    assert "a hit. Hurt." in sheet.text("#latest")
    assert "Wolf 2 Hurt" in sheet.tab("party").text("#lineup")
    assert foe_values(campaign, "Wolf 2")["wound.hurt"] == 1
    assert "a hit by 1 against Dodge, and damage leads by 4" in gm.open("screen", campaign).text("#log")


def test_a_foes_wound_counts_against_its_defence(campaign, wolves, edric, player, dice):
    dice += attack_dice(hit=UP_TWO) + attack_dice(hit=[3, 2, 2, 2])

    sheet = player.open("character", edric).press("Attack Wolf 1").press("Attack Wolf 1")

    assert "+2 to hit: a hit" in sheet.text("#latest")


def test_the_gm_undoes_an_attack_and_its_wound_together(campaign, wolves, edric, gm, player, dice):
    dice += attack_dice(hit=UP_TWO)
    assert "Undo" not in player.open("character", edric).press("Attack Wolf 1").text("#latest")

    gm.open("screen", campaign).press("Undo").press("Undo it")

    assert foe_values(campaign, "Wolf 1")["wound.hurt"] == 0


def test_a_turn_ends_with_its_second_action(campaign, wolves, edric, gm, player, dice):
    dice += attack_dice() + attack_dice()
    sheet = player.open("character", edric).press("Attack Wolf 1")
    assert "Your turn Round 1 · action 2 of 2" in sheet.text("#turn")

    sheet.press("Attack Wolf 1")
    assert whose_turn(campaign) == (1, "Wolf 1")

    gm.open("screen", campaign).press("Attack Edric").press("Attack Edric")
    assert whose_turn(campaign) == (1, "Wolf 2")


def test_a_player_is_asked_for_a_defence_against_each_attack(campaign, wolves, edric, gm, player, dice):
    screen = gm.open("screen", campaign).press("Next").press("Attack Edric").press("Attack Edric")
    assert "Waiting: defend yourself" in screen.text("#order")
    sheet = player.open("character", edric)
    assert "Wolf 1 attacks, with 1 more attack to come. Defend with" in sheet.text("#prompts")
    dice += attack_dice(hit=UP_FOUR) + attack_dice()

    sheet = sheet.press("#prompts button:nth-child(2)")
    assert values(edric)["wound.hurt"] == 1

    sheet = sheet.press("DCV")
    assert "DCV +1 against Wolf 1: a miss" in sheet.text("#latest")
    assert not sheet.text("#prompts")


def test_a_defence_counts_wounds_and_the_modifier(campaign, wolves, edric, gm, player, dice):
    act(player, edric, "wound", wound="very_hurt")
    gm.open("screen", campaign).press("Next").press("Attack Edric")
    dice += attack_dice()

    sheet = player.open("character", edric).press("DCV +0", {"modifier": "5"})

    assert "DCV +5 against Wolf 1" in sheet.text("#latest")


def test_attacks_come_to_nothing_once_the_fight_is_over(campaign, wolves, edric, gm, player):
    gm.open("screen", campaign).press("Next").press("Attack Edric").press("Attack Edric").press("End it")

    sheet = player.open("character", edric)

    assert sheet.tab("party").text("#log").count("comes to nothing") == 2
    assert not sheet.text("#prompts")


def test_only_the_attack_of_a_foe_that_is_taken_out_lapses(campaign, wolves, edric, gm, player):
    screen = gm.open("screen", campaign).press("Next").press("Attack Edric").press("Next").press("Attack Edric")

    screen.follow("More of Wolf 2").press("Take out Wolf 2")

    assert "Wolf 1 attacks. Defend with" in player.open("character", edric).text("#prompts")


def test_undoing_actions_gives_them_back(campaign, wolves, edric, gm):
    gm.open("screen", campaign).press("Next").press("Attack Edric").press("Attack Edric")
    first, second = campaign.entries.filter(text__contains="attacks").order_by("id").values_list("action", flat=True)

    undo(member_of(campaign, gm), second)
    assert "Wolf 1 , action 2 of 2" in gm.open("screen", campaign).text("#options")

    undo(member_of(campaign, gm), first)
    assert "Wolf 1 , action 1 of 2" in gm.open("screen", campaign).text("#options")


def test_an_undo_leaves_a_turn_that_the_gm_has_moved_on(campaign, wolves, edric, gm):
    gm.open("screen", campaign).press("Next").press("Attack Edric").press("Next").press("Undo")

    assert whose_turn(campaign) == (1, "Wolf 2")


def test_a_character_outside_the_encounter_cannot_attack_its_foes(campaign, wolves, fellow):
    latecomer = priest(campaign, fellow, "Osbert")

    assert "Attack" not in fellow.open("character", latecomer).text("#targets")
    assert "Wolf" not in fellow.open("act", latecomer, "attack").text("main")
