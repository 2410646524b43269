"""Joining a campaign through its invite link."""

from datetime import timedelta

import pytest

from campaigns.setup.writes import set_archived
from tests.factories import PASSWORD
from tests.web import Person

SIGN_UP = {"username": "new", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def code(campaign):
    return campaign.invites.get().code


def test_an_invite_shows_the_briefing_to_someone_without_an_account(code):
    page = Person().open("join", code)

    assert "Winter, 1069." in page.text()


def test_an_invite_signs_a_newcomer_up_and_seats_them(campaign, code):
    page = Person().open("join", code).press("Sign up", SIGN_UP)

    assert page.url == campaign.get_absolute_url()


def test_a_newcomer_stays_logged_in_for_months(code):
    visitor = Person()

    visitor.open("join", code).press("Sign up", SIGN_UP)

    lifetime = timedelta(seconds=visitor.client.session.get_expiry_age())
    assert lifetime > timedelta(days=90)


@pytest.mark.parametrize("view", ["party", "house-rules", "invite"])
def test_a_player_is_not_shown_the_invite(campaign, code, player, view):
    assert code not in player.open(view, campaign).html


def test_a_revoked_invite_is_refused_even_from_a_page_opened_earlier(campaign, code, gm, outsider):
    form = outsider.open("join", code).form("Join")
    gm.open("invite", campaign).press("Revoke")

    page = form.send()

    assert "This invite was revoked" in page.text()
    assert outsider.open("party", campaign).status == 404


def test_the_invite_of_an_archived_campaign_says_so_and_works_again_once_it_is_restored(campaign, code, gm, outsider):
    set_archived(campaign, gm.user, True)
    assert outsider.open("join", code).text("h1") == "This campaign is archived"

    set_archived(campaign, gm.user, False)
    assert outsider.open("join", code).press("Join").url == campaign.get_absolute_url()


def test_the_gm_of_an_archived_campaign_is_offered_no_link_and_no_form(campaign, code, gm):
    set_archived(campaign, gm.user, True)

    page = gm.open("invite", campaign)

    assert "Nobody can join an archived campaign" in page.text()
    assert code not in page.html
    assert page.soup.select("main form, main img") == []
