"""Co-GMs, leaving and removal, archiving a campaign, and closing an account."""

import pytest

from tests.factories import PASSWORD, build
from tests.web import Person


def change_member(campaign, change, whom, by):
    """Post the change directly, since the page has no button for one that is not allowed."""
    url = by.open("members", campaign).url
    member = campaign.members.get(user=whom.user)
    return by.post(url, {"member": member.pk, "change": change})


def close_account(person, password=PASSWORD):
    return person.open("close-account").press("Close", {"password": password})


@pytest.fixture
def co_gm(campaign, gm, fellow):
    change_member(campaign, "promote", fellow, by=gm)
    return fellow


@pytest.fixture
def open_step(wulfric, player):
    """A step's form, which the player opened before anything else happened."""
    return player.open("step", wulfric, "who").form("Continue")


def test_a_player_cannot_make_themselves_a_co_gm(campaign, player):
    page = change_member(campaign, "promote", player, by=player)

    assert page.status == 409


def test_a_co_gm_can_review(wulfric, co_gm):
    assert co_gm.open("review", wulfric).status == 200


def test_a_co_gm_cannot_remove_the_owner(campaign, gm, co_gm):
    page = change_member(campaign, "remove", gm, by=co_gm)

    assert page.status == 409


def test_the_owner_cannot_leave_even_with_a_co_gm(campaign, gm, co_gm):
    page = change_member(campaign, "leave", gm, by=gm)

    assert page.status == 409


def test_a_co_gm_who_leaves_loses_access_and_nobody_else_does(campaign, wulfric, gm, player, co_gm):
    change_member(campaign, "leave", co_gm, by=co_gm)

    assert co_gm.open("character", wulfric).status == 404
    assert gm.open("character", wulfric).status == 200
    assert player.open("character", wulfric).status == 200
    assert "fellow left" in gm.open("activity", campaign).text()


def test_a_removed_player_reads_their_own_character_and_nothing_else(campaign, wulfric, aldith, gm, player):
    change_member(campaign, "remove", player, by=gm)

    assert "Physique 15" in player.open("character", wulfric).text()
    assert player.open("character", aldith).status == 404
    assert player.open("party", campaign).status == 404


@pytest.mark.parametrize("game", ["lost-songs"])
@pytest.mark.parametrize("taken_out", [True, False], ids=["already out of the party", "in the party"])
def test_a_removed_player_sees_no_ties(campaign, gm, player, taken_out):
    character = build(campaign, player.user)
    if taken_out:
        gm.open("tools", character).press("Take out")

    change_member(campaign, "remove", player, by=gm)

    assert player.open("ties", character).status == 404


def test_a_removed_player_cannot_change_their_character(campaign, open_step, gm, player):
    change_member(campaign, "remove", player, by=gm)

    page = open_step.send({"q.age": 30})

    assert page.status == 409


def test_a_removed_player_cannot_come_back_by_the_invite(campaign, gm, player):
    change_member(campaign, "remove", player, by=gm)

    gm.open("invite", campaign).press("Make a new link")

    page = player.open("join", campaign.invites.get(revoked_at=None).code).press("Join")

    assert page.status == 409


def test_a_removed_players_character_leaves_the_party(campaign, wulfric, gm, player, fellow):
    change_member(campaign, "remove", player, by=gm)

    assert "Wulfric" not in fellow.open("party", campaign).text()


def test_an_archived_campaign_can_be_read_but_not_changed(campaign, wulfric, open_step, gm, player):
    gm.open("members", campaign).press("Archive")

    refusal = open_step.send({"q.age": 30})

    assert "archived" in refusal.text()
    assert "Physique 15" in player.open("character", wulfric).text()


def test_a_restored_campaign_can_be_changed_again(campaign, open_step, gm):
    gm.open("members", campaign).press("Archive")
    gm.open("members", campaign).press("Restore")

    page = open_step.send({"q.age": 30})

    assert page.status == 200


def test_closing_an_account_needs_its_password(gm):
    page = close_account(gm, password="wrong")

    assert page.status == 422


def test_a_closed_account_cannot_log_in(campaign, gm):
    close_account(gm)

    page = Person().open("account_login").press("Log in", {"login": "gm", "password": PASSWORD})

    assert "/login/" in page.url


def test_a_co_gm_inherits_the_campaign_of_an_owner_who_closes_their_account(campaign, gm, co_gm):
    close_account(gm)

    campaign.refresh_from_db()
    assert campaign.owner == co_gm.user


def test_without_a_co_gm_the_campaign_stays_with_the_closed_account_under_no_name(campaign, gm):
    close_account(gm)

    campaign.refresh_from_db()
    assert campaign.owner.username.startswith("former-member")


def test_players_go_on_under_a_co_gm_after_the_owner_closes_their_account(campaign, wulfric, gm, player, fellow):
    change_member(campaign, "promote", fellow, by=gm)
    close_account(gm)

    page = player.open("step", wulfric, "who").press("Continue", {"q.age": 30})

    assert page.status == 200
