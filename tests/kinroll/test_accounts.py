"""Accounts on a hosted site: who may sign up, failed logins, forgotten passwords and the site's admin."""

import re

import pytest
from django.core.cache import cache
from django.test import Client
from django.urls import reverse

from accounts.closing import erase
from accounts.models import User
from accounts.site_admin import claim_path
from tests.factories import PASSWORD, UserFactory
from tests.web import Person

NEW_PASSWORD = "oats and honey"
NEW_PASSWORD_FIELDS = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
SIGN_UP_FIELDS = {"username": "new", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def invited_only(db, settings):
    settings.SIGN_UP = "invited"


def log_in(name, password=PASSWORD):
    return Person().open("account_login").press("Log in", {"login": name, "password": password})


def lock_out(name):
    for _ in range(10):
        log_in(name, "wrong")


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


def test_an_invite_is_not_lost_by_a_look_at_the_login_page(invited_only, campaign):
    invite_page = Person().open("join", campaign.invites.get().code)

    login_page = invite_page.follow("Log in instead")
    page = login_page.follow("Sign up").press("Sign up and join", SIGN_UP_FIELDS)

    assert page.url == campaign.get_absolute_url()


def test_the_admins_link_is_not_lost_by_a_look_at_the_login_page(invited_only):
    login_page = Person().open(claim_path()).follow("Log in instead")

    page = login_page.follow("Sign up").press("Sign up", SIGN_UP_FIELDS)

    assert "Make new the admin" in page.text()


def test_a_made_up_invite_does_not_open_the_sign_up_form(invited_only):
    next_page = reverse("join", args=["made-up"])

    page = Person().post(f"/accounts/signup/?next={next_page}", SIGN_UP_FIELDS)

    assert "By invitation only" in page.text()


def test_a_flood_of_cache_entries_does_not_lift_a_lock_out(player, settings):
    default = settings.CACHES["default"]
    settings.CACHES = {**settings.CACHES, "default": {**default, "OPTIONS": {**default["OPTIONS"], "MAX_ENTRIES": 20}}}
    lock_out("player")

    for number in range(100):
        cache.set(f"odds:{number}", "chart")

    assert "Too many failed login attempts" in log_in("player").text()


def test_a_password_reset_lifts_the_lock_out(player):
    admin_page = Person(UserFactory(is_superuser=True)).open("site-admin")
    link = admin_page.press("Make a reset link", {"username": "player"}).attribute("#link", "value")
    lock_out("Player")

    Person().open(link.removeprefix("http://testserver")).press("Set it", NEW_PASSWORD_FIELDS)

    assert log_in("player", NEW_PASSWORD).url == "/"


def test_one_network_address_can_ask_for_only_so_many_resets(db, settings):
    settings.MAIL_IS_SET_UP = True
    form = Person().open("forgotten-password").form("Send")

    statuses = [form.send({"email": f"user{number}@example.org"}).status for number in range(21)]

    assert statuses == [200] * 20 + [429]
    elsewhere = Person(REMOTE_ADDR="192.0.2.7").open("forgotten-password")
    assert "on its way" in elsewhere.press("Send", {"email": "user@example.org"}).text()


def test_a_session_that_names_allauths_backend_stays_logged_in(player):
    player.client.logout()
    player.client.force_login(player.user, backend="allauth.account.auth_backends.AuthenticationBackend")

    assert player.open("account").url == "/accounts/"


def test_an_erased_account_keeps_no_name_or_address_and_frees_its_name(db):
    user = UserFactory(username="Osbert", email="osbert@example.org", unconfirmed_email="osbert@example.net")

    erase(user)

    assert "osbert" not in str(User.objects.values().get()).lower()
    assert log_in(user.username).url == "/accounts/login/"
    assert Person().open("account_signup").press("Sign up", SIGN_UP_FIELDS | {"username": "osbert"}).url == "/"


def test_one_players_failed_logins_do_not_lock_out_their_table(player, fellow):
    for _ in range(250):
        Client().post("/accounts/login/", {"login": "player", "password": "wrong"})

    assert "Too many failed login attempts" in log_in("player").text()
    assert log_in("fellow").url == "/"


def test_no_reset_by_mail_is_offered_where_mail_is_not_set_up(db):
    page = Person().open("forgotten-password")

    assert page.select("[name=email]") == []


def test_a_password_is_reset_by_one_mail_however_often_it_is_asked_for(player, settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    settings.PUBLIC_URL = "https://kin.example.org"
    User.objects.filter(username="player").update(email="player@example.org")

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

    reset_path = link_page.attribute("#link", "value").removeprefix("http://testserver")
    first_use = Person().open(reset_path).press("Set it", NEW_PASSWORD_FIELDS)
    assert "Well met, player" in first_use.text()
    second_use = Person().open(reset_path)
    assert "has been used" in second_use.text()
