"""Logging in with Discord, against a mock of it."""

from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from django.contrib.auth import get_user
from django.urls import reverse

from accounts.models import User
from accounts.site_admin import reset_path
from characters.desk.members.writes import close_account
from tests.discord import CODE, allow_logging_in
from tests.factories import PASSWORD, UserFactory
from tests.web import Person


@pytest.fixture
def visitor(db, discord, settings):
    allow_logging_in(settings)
    return Person()


def through_discord(form, **answer):
    """Send a form that leads to Discord, and come back as Discord sends people back."""
    sent_to = urlsplit(form.person.client.post(form.url, form.data)["Location"])
    asked = parse_qs(sent_to.query)
    assert (sent_to.path, asked["scope"]) == ("/oauth2/authorize", ["identify"])
    back = {"state": asked["state"][0], **(answer or {"code": CODE})}
    return form.person.open(f"{urlsplit(asked['redirect_uri'][0]).path}?{urlencode(back)}")


def log_in(person, **answer):
    return through_discord(person.open("account_login").form("Continue with Discord"), **answer)


def sign_up(person):
    return log_in(person).press("Make me an account")


def link(person):
    form = person.open("link-discord").form("Link Discord")
    form.data["password"] = PASSWORD
    return through_discord(form)


def test_it_is_not_offered_unless_the_admin_has_set_it_up(db):
    visitor = Person()

    assert "Discord" not in visitor.open("account_login").text()
    assert visitor.post(reverse("discord_login"), {}).status == 404


def test_a_newcomer_gets_an_account_and_the_same_one_next_time(visitor):
    again = Person()

    sign_up(visitor)
    log_in(again)

    user = User.objects.get()
    assert (user.username, user.email) == ("nelly", "")
    assert get_user(visitor.client) == get_user(again.client) == user


def test_neither_a_name_nor_a_mail_address_leads_into_another_account(visitor):
    other = UserFactory(username="Nelly", email="nelly@example.org")

    sign_up(visitor)

    newcomer = get_user(visitor.client)
    assert newcomer != other
    assert newcomer.username.startswith("nelly")


def test_a_site_for_the_invited_lets_a_newcomer_in_only_by_an_invite(visitor, campaign, settings):
    settings.SIGN_UP = "invited"
    page = log_in(visitor)
    assert "by invitation" in page.text()
    visitor.post(page.url, {"new": "yes"})
    assert not get_user(visitor.client).is_authenticated

    invite = visitor.open(campaign.invites.get().get_absolute_url())
    through_discord(invite.form("Continue with Discord")).press("Make me an account").press("Join as nelly")

    assert campaign.members.filter(user__username="nelly").exists()


@pytest.mark.parametrize("answer", [{"code": "stale"}, {"code": CODE, "state": "forged"}, {"error": "access_denied"}])
def test_nobody_is_logged_in_unless_discord_confirms_it(visitor, answer):
    page = log_in(visitor, **answer)

    assert page.url == reverse("account_login")
    assert not User.objects.exists()


def test_an_account_is_linked_and_unlinked_with_its_password(visitor, player):
    assert player.open("link-discord").press("Link Discord", {"password": "wrong"}).status == 422

    link(player)
    log_in(visitor)
    assert get_user(visitor.client) == player.user

    page = player.open("link-discord").press("Unlink Discord", {"password": PASSWORD})
    assert "no longer linked" in page.text()
    assert not player.user.socialaccount_set.exists()


def test_a_discord_account_cannot_be_taken_from_whoever_plays_with_it(visitor, campaign, player, fellow):
    link(player)

    link(fellow)

    assert (player.user.socialaccount_set.count(), fellow.user.socialaccount_set.count()) == (1, 0)


def test_someone_with_no_password_sets_one(visitor):
    sign_up(visitor)

    page = visitor.open("account").follow("Set a password")
    page.press("Set password", {"password1": PASSWORD, "password2": PASSWORD})

    assert User.objects.get().check_password(PASSWORD)


def test_closing_an_account_forgets_its_link(visitor, player):
    link(player)

    close_account(player.user)
    sign_up(visitor)

    assert get_user(visitor.client).username == "nelly"


@pytest.mark.parametrize("choice", ["open", "invited"])
def test_a_player_who_continues_with_discord_is_asked_and_keeps_their_one_account(visitor, player, settings, choice):
    settings.SIGN_UP = choice
    page = log_in(visitor)
    assert page.press("Log in and link", {"login": "player", "password": "wrong"}).status == 422
    assert not player.user.socialaccount_set.exists()

    page.press("Log in and link", {"login": "player", "password": PASSWORD})
    log_in(next_time := Person())

    assert get_user(visitor.client) == get_user(next_time.client) == User.objects.get()


def test_the_question_is_not_left_open_for_the_next_person_at_the_computer(visitor, monkeypatch):
    page = log_in(visitor)
    monkeypatch.setattr("accounts.discord._SECONDS_TO_ANSWER", -1)

    assert page.press("Make me an account").url == reverse("account_login")
    assert not User.objects.exists()


def test_an_empty_second_account_does_not_block_linking_the_first(visitor, campaign, player):
    sign_up(visitor)

    link(player)
    log_in(next_time := Person())

    assert get_user(next_time.client) == player.user


def test_a_reset_of_the_password_unlinks_discord(visitor, player):
    link(player)
    player.user.refresh_from_db()

    visitor.open(reset_path(player.user)).press(
        "Set it", dict.fromkeys(["new_password1", "new_password2"], "oat cakes")
    )

    assert not player.user.socialaccount_set.exists()
