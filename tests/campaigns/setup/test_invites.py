"""Joining a campaign through its invite link."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.utils import timezone

from accounts.models import User
from campaigns.setup.writes import set_archived
from characters.desk.members.writes import change_member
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
    assert page.select("main form, main img") == []


@pytest.mark.parametrize(("days", "joins"), [(13, True), (14, False)])
def test_an_invite_lapses_after_two_weeks_even_on_a_page_opened_earlier(campaign, code, days, joins):
    form = Person().open("join", code).form("Sign up")
    campaign.invites.update(created_at=timezone.now() - timedelta(days=days))

    form.send(SIGN_UP)

    assert User.objects.filter(username="new").exists() == joins
    assert ("Winter, 1069." in Person().open("join", code).html) == joins


def test_the_gm_replaces_a_link_that_has_lapsed(campaign, code, gm, outsider):
    campaign.invites.update(created_at=timezone.now() - timedelta(days=15))
    page = gm.open("invite", campaign)
    assert "The last link lapsed" in page.text()

    link = page.press("Make a new link").attribute("#link", "value")

    assert outsider.open(urlsplit(link).path).press("Join").url == campaign.get_absolute_url()


def test_a_removal_ends_the_link(campaign, code, gm, player):
    change_member(campaign, gm.user, campaign.members.get(user=player.user).pk, "remove")

    assert Person().open("join", code).text("h1") == "This invite was revoked"


def test_the_gm_is_told_of_each_joiner_and_the_players_are_not(code, gm, player):
    Person().open("join", code).press("Sign up", SIGN_UP)

    assert "new joined" in gm.open("home").text("#news")
    assert "joined" not in player.open("home").text()
