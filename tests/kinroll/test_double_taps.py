"""A form that logs in or sets a password, sent twice. The browser keeps only the second answer."""

from copy import deepcopy
from datetime import timedelta
from threading import Barrier

import pytest
from django.utils import timezone

from accounts import adapter
from accounts.models import User
from accounts.site_admin import claim_path
from tests.factories import PASSWORD, UserFactory
from tests.web import Form, Person, at_once

pytestmark = pytest.mark.django_db(transaction=True)
NEW_PASSWORD = "oats and honey"
SIGN_UP = {"username": "new", "password1": PASSWORD, "password2": PASSWORD}
CHANGE = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
RESET = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}


def browser(user=None):
    return Person(user, enforce_csrf_checks=True)


def twin(form):
    """The form with the cookies that its sender has now, and none that they are given later."""
    person = browser()
    person.client.cookies = deepcopy(form.person.client.cookies)
    return Form(person, form.url, form.data)


def together(form, fields):
    """Either of the two may be the second, so both pages are returned."""
    other = twin(form)
    return at_once(lambda: form.send(fields), lambda: other.send(fields))


def before_the_first_answer_arrives(form, fields):
    twin(form).send(fields)
    return [form.send(fields)]


def after_the_first_answer_set_its_cookies(form, fields):
    form.send(fields)
    return [form.send(fields)]


@pytest.fixture(params=[together, before_the_first_answer_arrives, after_the_first_answer_set_its_cookies])
def tap_twice(request):
    return request.param


def logged_in_as(page):
    return page.person.open("home").text("header summary")


def reset_form(user):
    admin_page = Person(UserFactory(is_superuser=True)).open("site-admin")
    link = admin_page.press("Make a reset link", {"username": user.username}).attribute("#link", "value")
    return browser().open(link.removeprefix("http://testserver")).form("Set it")


def meet_before(monkeypatch, owner, name):
    """Hold each of two requests at this function until the other has reached it too."""
    barrier = Barrier(2, timeout=30)
    original = getattr(owner, name)

    def after_meeting(*args, **kwargs):
        barrier.wait()
        return original(*args, **kwargs)

    monkeypatch.setattr(owner, name, after_meeting)


def test_signing_up_ends_logged_in(tap_twice):
    form = browser().open("account_signup").form("Sign up")

    for page in tap_twice(form, SIGN_UP):
        assert "Well met, new" in page.text()


def test_signing_up_through_an_invite_ends_in_the_campaign(tap_twice, campaign, settings):
    settings.SIGN_UP = "invited"
    form = browser().open("join", campaign.invites.get().code).form("Sign up")

    for page in tap_twice(form, SIGN_UP):
        assert page.url == campaign.get_absolute_url()
        assert page.status == 200
    assert campaign.feed.filter(by__username="new", text="joined").count() == 1


def test_signing_up_through_the_admins_link_ends_at_the_claim(tap_twice):
    form = browser().open(claim_path()).form("Sign up")

    for page in tap_twice(form, SIGN_UP):
        assert "Make new the admin" in page.text()


def test_claiming_the_admins_role_ends_on_the_admins_page(tap_twice, player):
    form = browser(player.user).open(claim_path()).form("Make player the admin")

    for page in tap_twice(form, {}):
        assert page.text("h1") == "This site"


def test_logging_in_ends_logged_in(tap_twice, player):
    form = browser().open("account_login").form("Log in")

    for page in tap_twice(form, {"login": "player", "password": PASSWORD}):
        assert "Well met, player" in page.text()


def test_changing_a_password_ends_logged_in(tap_twice, player):
    form = browser(player.user).open("account_change_password").form("Change password")

    for page in tap_twice(form, CHANGE):
        assert "Password successfully changed" in page.text()
        assert logged_in_as(page) == "player"
    assert User.objects.get(username="player").check_password(NEW_PASSWORD)


def test_resetting_a_password_ends_logged_in(tap_twice, player):
    for page in tap_twice(reset_form(player.user), RESET):
        assert "Well met, player" in page.text()
    assert User.objects.get(username="player").check_password(NEW_PASSWORD)


def test_two_sign_ups_that_both_found_the_name_free_both_end_logged_in(monkeypatch):
    form = browser().open("account_signup").form("Sign up")
    meet_before(monkeypatch, adapter.Adapter, "save_user")

    assert [logged_in_as(page) for page in together(form, SIGN_UP)] == ["new", "new"]


def test_of_two_people_who_both_found_a_name_free_one_is_told_that_it_is_taken(monkeypatch):
    one_form = browser().open("account_signup").form("Sign up")
    other_form = browser().open("account_signup").form("Sign up")
    others_fields = {"username": "åsa", "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    meet_before(monkeypatch, adapter.Adapter, "save_user")

    pages = at_once(lambda: one_form.send(SIGN_UP | {"username": "Åsa"}), lambda: other_form.send(others_fields))

    (refused,) = [page for page in pages if not logged_in_as(page)]
    assert "already exists" in refused.text()


def test_two_changes_that_both_checked_the_old_password_both_end_logged_in(player, monkeypatch):
    form = browser(player.user).open("account_change_password").form("Change password")
    meet_before(monkeypatch, adapter, "make_password")

    assert [logged_in_as(page) for page in together(form, CHANGE)] == ["player", "player"]


def test_two_resets_that_both_found_the_link_unused_both_end_logged_in(player, monkeypatch):
    form = reset_form(player.user)
    meet_before(monkeypatch, adapter, "make_password")

    assert [logged_in_as(page) for page in together(form, RESET)] == ["player", "player"]


def test_an_older_account_is_not_entered_by_someone_who_picks_its_name_and_password():
    UserFactory(username="new", date_joined=timezone.now() - timedelta(hours=1))

    page = browser().open("account_signup").press("Sign up", SIGN_UP)

    assert "already exists" in page.text()
    assert logged_in_as(page) == ""


@pytest.mark.parametrize("path", ["/accounts/signup/", "/accounts/password/", "/accounts/reset/MQ/set-password/"])
def test_a_repeat_needs_the_password_and_is_locked_out_like_a_login(player, path):
    def send(password):
        fields = dict.fromkeys(["password1", "password2", "new_password1", "new_password2"], password)
        return Person().post(path, {"username": "player", **fields})

    for _ in range(10):
        assert logged_in_as(send("a wrong guess")) == ""

    assert logged_in_as(send(PASSWORD)) == ""
