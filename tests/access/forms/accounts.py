"""The forms of an account, and of the site's admin."""

import re

from django.contrib.auth import SESSION_KEY
from django.core import mail

from accounts.models import User
from accounts.site_admin import claim_path
from tests.access.roles import ANONYMOUS, ANYONE, OUTSIDER, PLAYER, USERS
from tests.factories import PASSWORD
from tests.working import work

from .case import filled, posts_to

NEW_PASSWORD = "oats and honey"
SIGN_UP_FIELDS = {"username": "new", "password1": PASSWORD, "password2": PASSWORD}
ADDRESS_FIELDS = {"email": "someone@example.org", "password": PASSWORD}
# Someone for whom a form has no meaning is sent on to another page.
SENT_ON = (302,)


def _is_logged_out(response):
    return SESSION_KEY not in response.wsgi_request.session


def _shows_a_reset_link(response):
    return b"/accounts/reset/" in response.content


def _sent_a_mail(response):
    work()
    sent = bool(mail.outbox)
    mail.outbox.clear()
    return sent


def _claim_path():
    """The link that makes an admin. There is one only while the site has none."""
    User.objects.update(is_superuser=False)
    return claim_path()


@posts_to("account_signup", {ANONYMOUS}, refused_with=SENT_ON)
def sign_up(world):
    return filled(world.anonymous.open("account_signup"), "Sign up", SIGN_UP_FIELDS)


@posts_to("account_login", {ANONYMOUS}, refused_with=SENT_ON)
def log_in(world):
    return filled(world.anonymous.open("account_login"), "Log in", {"login": "player", "password": PASSWORD})


@posts_to("account_logout", ANYONE, worked=_is_logged_out)
def log_out(world):
    return world.player.open("account_logout").form("Log out")


@posts_to("account", USERS)
def give_a_mail_address(world):
    return filled(world.player.open("account"), "Save", ADDRESS_FIELDS)


# Anyone else is shown that the link is not theirs. No role in a campaign bears on it.
@posts_to("confirm-email", {PLAYER}, refused_with=(200,), losses=())
def confirm_a_mail_address(world):
    world.player.open("account").press("Save", ADDRESS_FIELDS)
    path = re.search(r"/accounts/email/\S+", mail.outbox[-1].body)[0]
    return world.player.open(path).form("Confirm it")


@posts_to("account_change_password", USERS)
def change_a_password(world):
    fields = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    return filled(world.player.open("account_change_password"), "Change password", fields)


@posts_to("close-account", USERS)
def close_an_account(world):
    return filled(world.player.open("close-account"), "Close it", {"password": PASSWORD})


@posts_to("forgotten-password", ANYONE, worked=_sent_a_mail)
def ask_for_a_reset_by_mail(world):
    User.objects.filter(pk=world.player.user.pk).update(email="player@example.org")
    return filled(world.anonymous.open("forgotten-password"), "Send a link", {"email": "player@example.org"})


@posts_to("site-admin", {OUTSIDER}, worked=_shows_a_reset_link)
def make_a_reset_link(world):
    return filled(world.outsider.open("site-admin"), "Make a reset link", {"username": "gm"})


# Opening the link puts its token in the session. Anyone who has not opened it is shown that it does not work.
@posts_to("password_reset_confirm", {ANONYMOUS}, refused_with=(200,))
def set_a_password_through_a_reset_link(world):
    admin_page = world.outsider.open("site-admin").press("Make a reset link", {"username": "gm"})
    path = admin_page.attribute("#link", "value").removeprefix("http://testserver")
    fields = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    return filled(world.anonymous.open(path), "Set it", fields)


# A visitor who has no account is shown the sign-up form.
@posts_to("claim-admin", USERS, refused_with=(200,))
def claim_the_admins_role(world):
    return world.player.open(_claim_path()).form("Make player the admin")


# From someone who is logged in, any post to the link is the claim itself.
@posts_to("claim-admin", ANYONE)
def sign_up_through_the_admins_link(world):
    return filled(world.anonymous.open(_claim_path()), "Sign up", SIGN_UP_FIELDS)
