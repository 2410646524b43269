"""Approving a sheet, or sending it back."""

from characters.models import State
from tests.factories import submit


def resubmit_aged_30(player, character):
    player.open("step", character, "who").press("Continue", {"q.age": "30"})
    submit(character)


def test_a_submitted_sheet_shows_on_the_gms_home_page(wulfric, gm):
    assert "Wulfric" in gm.open("home").text()


def test_sending_a_sheet_back_needs_a_reason(wulfric, gm):
    page = gm.open("review", wulfric).press("Send back")

    assert page.status == 422


def test_a_player_is_told_why_their_sheet_came_back(wulfric, gm, player):
    gm.open("review", wulfric).press("Send back", {"text": "Too young"})

    assert "Too young" in player.open("home").text()


def test_a_resubmitted_sheet_shows_what_changed_and_can_be_approved(wulfric, gm, player):
    gm.open("review", wulfric).press("Send back", {"text": "Too young"})
    resubmit_aged_30(player, wulfric)

    page = gm.open("review", wulfric)
    assert page.text(".changes tbody") == "Age 16 30"

    page.press("Approve")
    assert "approved the sheet" in player.open("home").text()


def test_the_gm_cannot_approve_a_sheet_that_has_been_withdrawn(wulfric, gm, player):
    approval = gm.open("review", wulfric).form("Approve")
    player.open("character", wulfric).press("Withdraw")

    page = approval.send()

    assert page.status == 409


def test_the_gm_cannot_approve_a_newer_sheet_than_they_have_seen(wulfric, gm, player):
    approval = gm.open("review", wulfric).form("Approve")
    player.open("character", wulfric).press("Withdraw")
    resubmit_aged_30(player, wulfric)

    page = approval.send()

    assert "has changed since you opened it. player submitted the sheet." in page.text()
    wulfric.refresh_from_db()
    assert wulfric.state == State.SUBMITTED
