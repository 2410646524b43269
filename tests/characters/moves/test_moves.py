"""What waits for a member, wherever it is shown."""

from uuid import uuid4

import pytest

from campaigns.models import Campaign
from characters.desk.writes import keep_seat
from characters.moves.listing import waiting_for
from tests.cases import example
from tests.factories import act, approve, build, send_back, submit


def tasks(campaign, person):
    return [move.task for move in waiting_for(campaign.members.get(user=person.user))]


def test_the_move_passes_back_and_forth_until_the_sheet_is_approved(campaign, gm, player):
    assert tasks(campaign, player) == ["start your character"]

    wulfric = build(campaign, player.user)
    assert tasks(campaign, player) == ["submit your character"]

    submit(wulfric)
    assert tasks(campaign, player) == []
    assert tasks(campaign, gm) == ["review the sheet"]

    send_back(wulfric)
    assert tasks(campaign, player) == ["revise your character"]
    assert tasks(campaign, gm) == []

    approve(wulfric)
    assert tasks(campaign, player) == []


def test_a_request_waits_for_the_gm_and_its_player_is_told_the_answer(campaign, wulfric, gm, player):
    Campaign.objects.update(approve_advancement=True)
    act(player, approve(wulfric), "level", calling="warrior")

    gm.open("home").follow("Decide").press("Approve")

    assert tasks(campaign, gm) == []
    assert "Approved: Reached level 1" in player.open("home").text("#news")


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_petition_waits_for_the_gm_until_it_is_ruled_on(campaign, gm, player):
    proposal = {"aspect": "Witch", "gifts": "Second sight"}
    build(campaign, player.user, example("a priest of Delaquain", aspects=["Witch"], proposals=[proposal]))

    gm.open("home").follow("Rule").press("Turn it down")

    assert tasks(campaign, gm) == []


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_an_attack_is_its_targets_move_on_every_page_and_in_the_reminder(campaign, gm, player, fellow):
    edric = approve(build(campaign, player.user, example("a priest of Delaquain")))
    osric = approve(build(campaign, fellow.user, example("a priest of Delaquain", name="Osric")))

    act(player, edric, "attack", target=osric.pk)

    home = fellow.open("home")
    assert "Attacks Osric" in home.text("#news")
    for page in (home, fellow.open("character-log", osric), fellow.open("dice-log", osric)):
        assert page.follow("Defend yourself", within="#moves").url.endswith("/play/defend/")
    assert "Defend with" in fellow.open("character", osric).text("#prompts")
    assert "fellow, please take your turn" in gm.open("desk", campaign).html


def test_a_friend_who_joins_is_offered_the_kept_seat_and_listed_once(campaign, gm, player):
    kept = keep_seat(campaign, gm.user, "Grandfather", uuid4())

    player.open("home").follow("Choose").press("This is me")
    assert tasks(campaign, player) == []
    assert "player" not in gm.open("desk", campaign).text("#ready b")
    assert player.open("build", kept).status == 404

    gm.open("home").press("Hand it to player")
    assert tasks(campaign, player) == ["finish your character"]


def test_one_who_is_refused_a_seat_is_told(campaign, gm, player):
    keep_seat(campaign, gm.user, "Grandfather", uuid4())
    player.open("party", campaign).press("This is me")

    gm.open("home").press("Refuse")

    assert "did not give player the seat kept for Grandfather" in player.open("home").text("#news")
