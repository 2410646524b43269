import logging
import os
import re
import subprocess
import sys

import pytest
from django.test import Client

from accounts import limits
from accounts.site_admin import claim_path
from characters.views import home
from tests.cases import knight
from tests.factories import PASSWORD, build
from tests.web import Person

NEW = {"new_password1": "oats and honey", "new_password2": "oats and honey"}
SIGN_UP = {"username": "new", "password1": PASSWORD, "password2": PASSWORD}
THROUGH_A_PROXY = """
from django.core.management import call_command
from django.test import Client
call_command("check", deploy=True, fail_level="WARNING")
call_command("migrate", verbosity=0)
print(Client().get("/healthz", HTTP_HOST="127.0.0.1").status_code)
print(Client().get("/", HTTP_HOST="kin.example.org", HTTP_X_FORWARDED_PROTO="http")["Location"])
"""


def log_in(name, password=PASSWORD):
    return Person().open("account_login").press("Log in", {"login": name, "password": password})


def test_an_https_address_passes_the_deployment_check_and_works_through_a_proxy(tmp_path):
    env = {"KINROLL_URL": "https://kin.example.org", "KINROLL_DATA_DIR": str(tmp_path), "DATABASE_URL": ""}
    env = os.environ | env | {"DJANGO_SETTINGS_MODULE": "kinroll.settings", "DJANGO_ALLOW_ASYNC_UNSAFE": ""}
    ran = subprocess.run(
        [sys.executable, "-m", "kinroll", "shell", "-v0", "-c", THROUGH_A_PROXY],
        env=env,
        capture_output=True,
        text=True,
    )
    assert ran.stdout.splitlines() == [
        "System check identified no issues (0 silenced).",
        "200",
        "https://kin.example.org/",
    ], ran.stderr


@pytest.mark.parametrize(
    ("address", "warned"),
    [("http://localhost:8000", True), ("http://127.0.0.1", True), ("http://192.168.1.5:8000", False)],
)
def test_the_invite_has_a_qr_code_and_warns_of_an_address_that_works_only_here(campaign, gm, settings, address, warned):
    settings.PUBLIC_URL = address
    page = gm.open("invite", campaign)
    assert page.soup.select("img[src^='data:image/svg']")
    assert ("works only on this computer" in page.text()) is warned


def test_sign_up_can_be_limited_to_the_invited(campaign, settings):
    settings.INVITED_ONLY = True
    assert "By invitation only" in Person().post("/accounts/signup/", SIGN_UP).text()
    assert (
        Person().open("join", campaign.invites.get().code).press("Sign up", SIGN_UP).url == campaign.get_absolute_url()
    )


def test_one_players_failed_logins_do_not_lock_out_their_table(player, fellow):
    for _ in range(250):
        Client().post("/accounts/login/", {"login": "player", "password": "wrong"})
    assert "Too many failed login attempts" in log_in("player").text()
    assert log_in("fellow").url == "/"


def test_a_costly_action_is_limited_for_each_user_and_each_minute(campaign, gm, player, settings, monkeypatch):
    settings.RATES = {"pdf": 2}
    character, clock = build(campaign, player.user, knight()), [6_000]
    monkeypatch.setattr(limits, "time", type("Clock", (), {"time": lambda: clock[0]}))
    assert [person.open("pdf", character).status for person in (player, player, player, gm)] == [200, 200, 429, 200]
    clock[0] += 60
    assert player.open("pdf", character).status == 200


def test_a_password_is_reset_by_mail_only_where_mail_is_set_up(player, settings, mailoutbox):
    assert not Person().open("forgotten-password").soup.select("[name=email]")
    settings.MAIL_IS_SET_UP, settings.PUBLIC_URL = True, "https://kin.example.org"
    player.open("account").press("Save", {"email": "player@example.org"})
    for _ in range(2):
        Person().open("forgotten-password").press("Send", {"email": "Player@example.org"})
    (mail,) = mailoutbox
    Person().open(re.search(r"https://kin.example.org(\S+)", mail.body)[1]).press("Set it", NEW)
    assert log_in("player", NEW["new_password1"]).url == "/"


def test_the_admin_is_claimed_once_and_makes_a_link_that_works_once(player, fellow, settings):
    settings.INVITED_ONLY, path = True, claim_path()
    page = Person().open(path).press("Sign up", SIGN_UP).press("Make new the admin")
    assert (fellow.open(path).status, fellow.open("site-admin").status, claim_path()) == (404, 404, "")
    link = (
        page.press("Make a reset link", {"username": "Player"})
        .soup.find(id="link")["value"]
        .removeprefix("http://testserver")
    )
    assert "Well met, player" in Person().open(link).press("Set it", NEW).text()
    assert "has been used" in Person().open(link).text()


def test_an_error_is_logged_and_gets_a_plain_page(player, monkeypatch, caplog):
    monkeypatch.setattr(home, "_proposals", lambda mine: 1 / 0)
    page = Person(player.user, raise_request_exception=False).open("home")
    assert (page.status, "ZeroDivisionError" in page.html) == (500, False)
    assert [record.exc_info[0] for record in caplog.records if record.levelno == logging.ERROR] == [ZeroDivisionError]


def test_a_huge_upload_is_refused_before_it_is_read(player):
    response = player.client.post("/", CONTENT_LENGTH=str(2**30))
    assert (response.status_code, b"too large" in response.content) == (413, True)


def test_a_mistyped_setting_gets_one_line():
    env = os.environ | {"KINROLL_URL": "kin.example.org", "DJANGO_SETTINGS_MODULE": "kinroll.settings"}
    ran = subprocess.run([sys.executable, "-m", "kinroll", "serve"], env=env, capture_output=True, text=True)
    assert ran.stderr == "KINROLL_URL must be like https://kinroll.example.org, with no path.\n"
