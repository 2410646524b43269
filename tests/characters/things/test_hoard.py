"""The party's hoard, and the loot that a GM prepares."""

import pytest

from characters.play.running import Done
from rulesets.engine.in_play import HOARD_MONEY
from rulesets.games import GAMES
from tests.factories import approve, build, values
from tests.web import at_once

from .helpers import attempt, do, drawer, facts, held, made, take_back


def pence(*characters):
    return [values(character)["money_pence"] for character in characters]


def test_one_player_puts_a_thing_in_and_another_takes_it(campaign, wulfric, aldith, player, fellow):
    made(player, wulfric, "Bread", count=2)

    drawer(player, wulfric, "Bread").press("The hoard")
    drawer(fellow, aldith, "Bread", tab="party").press("Take it")

    assert [len(held(each, "Bread")) for each in (wulfric, aldith, campaign)] == [1, 1, 0]


def test_a_player_splits_the_money_and_the_remainder_stays(campaign, wulfric, aldith, player, gm):
    before = pence(wulfric, aldith)
    player.open("character", wulfric, tab="party").follow("Put money in").press("#go", {"q.coin1": "101"})

    player.open("character", wulfric, tab="party").follow("Split").press("#go")

    assert pence(wulfric, aldith) == [before[0] - 51, before[1] + 50]
    assert facts(campaign)[HOARD_MONEY] == 1


def test_undoing_a_gift_of_money_takes_its_split_along(campaign, wulfric, aldith, player, gm):
    before = pence(wulfric, aldith)
    gift = do(player, wulfric, "money", way="give", target="party", coin1=100)
    do(player, wulfric, "split-money")

    take_back(gm, gift)

    assert (pence(wulfric, aldith), facts(campaign)[HOARD_MONEY]) == (before, 0)


def test_nobody_takes_more_money_than_there_is(campaign, wulfric, player, gm):
    do(gm, campaign, "money", way="gain", coin1=5)

    assert "The hoard has 5d" in attempt(player, wulfric, "take-money", coin1=6).reason
    assert not isinstance(attempt(gm, campaign, "money", way="spend", coin1=6), Done)


@pytest.mark.django_db(transaction=True)
def test_two_who_take_the_last_torch_at_once_get_one_torch(campaign, wulfric, aldith, player, fellow, gm):
    torch = made(gm, campaign, "Torch")

    results = at_once(
        lambda: attempt(player, wulfric, "take-thing", item=torch),
        lambda: attempt(fellow, aldith, "take-thing", item=torch),
    )

    assert sorted(getattr(result, "reason", "") for result in results) == ["", "That is no longer there."]
    assert len(held(wulfric, "Torch") + held(aldith, "Torch") + held(campaign, "Torch")) == 1


def test_loot_is_handed_out_in_one_act_and_an_undo_hides_it_again(campaign, wulfric, player, gm):
    form = gm.open("screen", campaign).follow("Prepare loot")
    form.press(
        "#go",
        {"q.loot": "Cave", "q.items": "Gem × 3\r\n- 2x Cup\r\n10 foot pole\r\n3 tin rings\r\n1s", "q.coin12": "1"},
    )

    gm.open("screen", campaign).press("Hand out Cave")
    assert (
        player.open("character", wulfric, tab="party").text("#hoard li")
        == "2s Gem × 3 Cup × 2 10 foot pole tin rings × 3"
    )

    take_back(gm, campaign.entries.filter(key="hand-out").latest("id").action)
    assert not player.open("character", wulfric, tab="party").select("#hoard li")
    assert gm.open("screen", campaign).text(".loot li") == "2s Gem × 3 Cup × 2 10 foot pole tin rings × 3"


@pytest.mark.parametrize(("shared", "each", "left"), [(False, 101, 0), (True, 50, 1)])
def test_an_award_is_for_each_or_shared_as_the_gm_says(campaign, wulfric, aldith, gm, shared, each, left):
    before = pence(wulfric, aldith)

    do(gm, campaign, "award", award="=money", coin1=101, shared=shared)

    assert (pence(wulfric, aldith), facts(campaign)[HOARD_MONEY]) == ([had + each for had in before], left)


@pytest.mark.parametrize("game", ["lost-songs", "majestic-realms"])
def test_a_game_without_money_has_a_marked_purse(campaign, game, player, gm):
    character = approve(build(campaign, player.user))
    do(gm, campaign, "money", way="gain", coin1=7)

    do(player, character, "take-money", coin1=7)

    assert values(character)[GAMES[game].play.money.key] == 7
    assert "7 stand-in purse" in player.open("character", character, tab="gear").text("#gear")
