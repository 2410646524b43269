"""What a GM can grant: a reroll, a reopened choice, and a ruling on a player's own idea."""

import pytest

from tests.cases import clansman, example
from tests.factories import build, values


@pytest.fixture
def horn_bearer(campaign, player):
    """A Lost Songs draft with 5 noble points to spend, whose player has asked for a war horn."""
    character = build(campaign, player.user, clansman("Adalbert", [1, 1, 4]))
    player.open("step", character, "heritage").press("Continue", {"q.own_entries": "A war horn"})
    return character


def test_a_reroll_needs_a_reason(wulfric, gm):
    page = gm.open("review", wulfric).press("Grant reroll", {"keys": "agility"})

    assert page.status == 422


def test_a_reroll_sent_twice_is_granted_once_and_keeps_the_old_dice_in_the_log(wulfric, gm, player, dice):
    form = gm.open("review", wulfric).form("Grant reroll")
    form.send({"keys": "agility", "text": "The cat"})
    form.send({"keys": "agility", "text": "The cat"})

    dice += [6, 6, 6]
    player.open("build", wulfric).press("Roll")

    assert wulfric.grants.count() == 1
    assert [roll.faces for roll in wulfric.rolls.filter(key="agility")] == [[2, 2, 3], [6, 6, 6]]
    assert "Agility replaced by a reroll" in gm.open("dice-log", wulfric).text()


def test_a_reopened_choice_can_change(wulfric, gm, player):
    gm.open("review", wulfric).press("Reopen", {"text": "A slip"})

    page = player.open("step", wulfric, "sign").press("Continue", {"q.sign": "leo"})

    assert "under Leo" in page.text("#sheet")


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_an_own_aspects_gifts_count_once_the_gm_accepts_them(campaign, gm, player):
    proposal = {"aspect": "Witch", "gifts": "Second sight"}
    witch = build(campaign, player.user, example("a priest of Delaquain", aspects=["Witch"], proposals=[proposal]))
    assert "Second sight" not in player.open("character", witch, tab="full").text("#sheet")

    gm.open("review", witch).press("Allow it", {"q.opens": "arcane"})

    spells_step = player.open("build", witch)
    assert spells_step.url.endswith("/spells/")
    assert "Gifts: Second sight" in spells_step.press("Continue").text("#sheet")


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_players_own_entry_waits_until_the_gm_gives_it_a_price(horn_bearer, gm):
    assert "A price for “A war horn”" in gm.open("home").text()

    without_a_price = gm.open("review", horn_bearer).press("Allow it")
    assert without_a_price.status == 422


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_players_own_entry_is_bought_at_the_gms_price(horn_bearer, gm, player):
    gm.open("review", horn_bearer).press("Allow it", {"q.pool": "noble", "q.kind": "item", "q.price": "2"})

    page = player.open("step", horn_bearer, "heritage")
    horn_field = page.attribute("input[name*='noble.own_']", "name")
    page.press("Continue", {horn_field: "1"})

    assert values(horn_bearer)["gear"] == ["A war horn"]
    assert values(horn_bearer)["unspent.noble"] == 5 - 2
