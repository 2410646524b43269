"""Showing a hidden NPC, or handing it to a player."""

import pytest

from characters.desk.writes import hand_over, set_place
from characters.exchange.exporting import character_file
from characters.review.claims import judge_claim
from characters.sheet.writes import comment
from rulesets.engine.sheet import Audience
from tests.cases import example
from tests.characters.desk.helpers import member_id, npc
from tests.characters.exchange.helpers import download_file, import_file
from tests.factories import act, build, submit, values


def test_what_an_npc_did_while_hidden_stays_the_gms(campaign, gm, player):
    spy = npc(campaign, gm)
    act(gm, spy, "gain", item="Lamp", count=1, why="Stolen from the party")
    act(gm, spy, "adjust", fact="faith", amount=-1, why="Stolen relics")
    comment(spy, gm.user, "Stolen, yes")

    hand_over(spy, gm.user, member_id(campaign, player))

    spy.refresh_from_db()
    for page in (player.open("log", campaign), player.open("character", spy), player.open("character", spy)):
        assert "Stolen" not in page.html
    file = str(character_file(spy, Audience.OWNER))
    assert "Stolen" not in file
    assert "Lamp" in file


def test_acts_that_cannot_be_taken_back_ask_first(campaign, wulfric, gm):
    tools = gm.open("tools", npc(campaign, gm))
    review = gm.open("review", submit(wulfric))

    assert not tools.attribute("#hand option", "value")
    assert "stops being an NPC" in tools.attribute("#hand select + button", "data-confirm")
    assert "stays yours" in tools.attribute("button[value=show]", "data-confirm")
    assert "cannot be undone" in review.attribute("#secrets button", "data-confirm")


@pytest.mark.parametrize("game", ["swift-swords"])
def test_an_npc_keeps_its_ships_skill_when_another_ship_has_its_name(campaign, gm, player):
    stranger = npc(campaign, gm, ship_skill="survival")
    ship = values(stranger)["ship"]
    tamsin = build(campaign, player.user, example("a plain build", ship=ship))

    set_place(stranger, gm.user, "show")

    assert values(stranger)["ship_skill"] == "survival"
    assert values(stranger)["ship"] == f"{ship} 2"
    assert values(tamsin)["ship_skill"] == "sailing"


def test_a_hidden_past_stays_hidden_through_a_file(campaign, gm, player):
    spy = npc(campaign, gm)
    act(gm, spy, "level", calling="thief")
    act(gm, spy, "throw", dice="d6", why="Poisoning the well", secret="False")

    import_file(gm, campaign, download_file(gm, spy))
    copy = campaign.characters.latest("created_at")
    judge_claim(copy, gm.user, 0, accept=True)

    assert "Poisoning" in gm.open("character-log", copy).html
    assert "Poisoning" not in player.open("log", campaign).html
