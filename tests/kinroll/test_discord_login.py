"""Logging in with Discord, against a mock of it."""

from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from django.contrib.auth import get_user
from django.urls import reverse

from accounts.models import User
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

    log_in(visitor)
    log_in(again)

    user = User.objects.get()
    assert (user.username, user.email) == ("nelly", "")
    assert get_user(visitor.client) == get_user(again.client) == user


def test_neither_a_name_nor_a_mail_address_leads_into_another_account(visitor):
    other = UserFactory(username="Nelly", email="nelly@example.org")

    log_in(visitor)

    newcomer = get_user(visitor.client)
    assert newcomer != other
    assert newcomer.username.startswith("nelly")


def test_a_site_for_the_invited_lets_a_newcomer_in_only_by_an_invite(visitor, campaign, settings):
    settings.SIGN_UP = "invited"
    log_in(visitor)
    assert not get_user(visitor.client).is_authenticated

    invite = visitor.open(campaign.invites.get().get_absolute_url())
    through_discord(invite.form("Continue with Discord")).press("Join as nelly")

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


def test_a_discord_account_cannot_be_taken_from_whoever_linked_it(visitor, player, fellow):
    link(player)

    link(fellow)

    assert (player.user.socialaccount_set.count(), fellow.user.socialaccount_set.count()) == (1, 0)


def test_someone_with_no_password_sets_one(visitor):
    log_in(visitor)

    page = visitor.open("account").follow("Set a password")
    page.press("Set password", {"password1": PASSWORD, "password2": PASSWORD})

    assert User.objects.get().check_password(PASSWORD)


def test_closing_an_account_forgets_its_link(visitor, player):
    link(player)

    close_account(player.user)
    log_in(visitor)

    assert get_user(visitor.client).username == "nelly"
