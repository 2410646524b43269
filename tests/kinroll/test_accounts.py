"""Accounts on a hosted site: who may sign up, failed logins, forgotten passwords and the site's admin."""

import re

import pytest
from django.test import Client

from accounts.site_admin import claim_path
from tests.factories import PASSWORD
from tests.web import Person

NEW_PASSWORD = "oats and honey"
NEW_PASSWORD_FIELDS = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
SIGN_UP_FIELDS = {"username": "new", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def invited_only(db, settings):
    settings.INVITED_ONLY = True


def log_in(name, password=PASSWORD):
    return Person().open("account_login").press("Log in", {"login": name, "password": password})


def claim_admin(path):
    """Sign up through the admin's claim link and take the role. Returns the page that this leads to."""
    claim_page = Person().open(path).press("Sign up", SIGN_UP_FIELDS)
    return claim_page.press("Make new the admin")


def test_a_stranger_cannot_sign_up_where_only_the_invited_can(invited_only):
    page = Person().post("/accounts/signup/", SIGN_UP_FIELDS)

    assert "By invitation only" in page.text()


def test_an_invite_lets_its_holder_sign_up_where_only_the_invited_can(invited_only, campaign):
    invite = campaign.invites.get()

    page = Person().open("join", invite.code).press("Sign up", SIGN_UP_FIELDS)

    assert page.url == campaign.get_absolute_url()


def test_one_players_failed_logins_do_not_lock_out_their_table(player, fellow):
    for _ in range(250):
        Client().post("/accounts/login/", {"login": "player", "password": "wrong"})

    assert "Too many failed login attempts" in log_in("player").text()
    assert log_in("fellow").url == "/"


def test_no_reset_by_mail_is_offered_where_mail_is_not_set_up(db):
    page = Person().open("forgotten-password")

    assert page.soup.select("[name=email]") == []


def test_a_password_is_reset_by_one_mail_however_often_it_is_asked_for(player, settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    settings.PUBLIC_URL = "https://kin.example.org"
    player.open("account").press("Save", {"email": "player@example.org"})

    for _ in range(2):
        Person().open("forgotten-password").press("Send", {"email": "Player@example.org"})

    assert len(mailoutbox) == 1
    reset_path = re.search(r"https://kin.example.org(\S+)", mailoutbox[0].body)[1]
    Person().open(reset_path).press("Set it", NEW_PASSWORD_FIELDS)
    assert log_in("player", NEW_PASSWORD).url == "/"


def test_the_admin_is_claimed_only_once(invited_only, fellow):
    path = claim_path()

    claim_admin(path)

    assert fellow.open(path).status == 404
    assert fellow.open("site-admin").status == 404
    assert claim_path() == ""


def test_the_admin_makes_a_reset_link_that_works_once(invited_only, player):
    admin_page = claim_admin(claim_path())

    link_page = admin_page.press("Make a reset link", {"username": "Player"})

    reset_path = link_page.soup.find(id="link")["value"].removeprefix("http://testserver")
    first_use = Person().open(reset_path).press("Set it", NEW_PASSWORD_FIELDS)
    assert "Well met, player" in first_use.text()
    second_use = Person().open(reset_path)
    assert "has been used" in second_use.text()
