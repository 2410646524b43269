"""What a host relies on: the public address, the settings, the limits and the error pages."""

import logging
from types import SimpleNamespace

import pytest

from accounts import limits
from accounts.models import User
from characters.home import pages as home_pages
from common.proxy import trust_the_proxy
from kinroll.addresses import BAD_SCHEME
from tests.cases import knight
from tests.factories import PASSWORD, build
from tests.program import run_kinroll
from tests.web import Person

THROUGH_A_PROXY = """
from django.core.management import call_command
from django.test import Client
call_command("check", deploy=True, fail_level="WARNING")
call_command("migrate", "kinroll", verbosity=0)
print(Client().get("/healthz", HTTP_HOST="127.0.0.1").status_code)
print(Client().get("/", HTTP_HOST="kin.example.org", HTTP_X_FORWARDED_PROTO="http")["Location"])
"""
A_VISIT = """
from django.test import Client
response = Client().get("/accounts/", HTTP_HOST="{host}")
print(response.status_code)
print(response["Strict-Transport-Security"])
"""
LOCAL_WARNING = "works only on this computer"


def test_an_https_address_passes_the_deployment_check_and_works_through_a_proxy(tmp_path):
    variables = {
        "KINROLL_URL": "https://kin.example.org",
        "KINROLL_DATA_DIR": str(tmp_path),
        "DATABASE_URL": "",
        "DJANGO_ALLOW_ASYNC_UNSAFE": "",
    }

    process = run_kinroll("shell", "-v0", "-c", THROUGH_A_PROXY, **variables)

    expected = ["System check identified no issues (2 silenced).", "200", "https://kin.example.org/"]
    assert process.stdout.splitlines() == expected, process.stderr
    assert (tmp_path / "kinroll.sqlite3").stat().st_mode & 0o777 == 0o600


def visit(tmp_path, public_url, host):
    """The status and the HSTS header that a visitor to this host gets."""
    variables = {"KINROLL_URL": public_url, "KINROLL_DATA_DIR": str(tmp_path), "DATABASE_URL": ""}
    process = run_kinroll("shell", "-v0", "-c", A_VISIT.format(host=host), **variables)
    assert process.returncode == 0, process.stderr
    return process.stdout.splitlines()


def test_hsts_binds_only_the_sites_own_name(tmp_path):
    assert visit(tmp_path, "https://example.org", "example.org") == ["302", "max-age=31536000"]


def test_a_name_that_is_not_ascii_is_served_as_browsers_send_it(tmp_path):
    assert visit(tmp_path, "https://würfel.example", "xn--wrfel-kva.example") == ["302", "max-age=31536000"]


def test_a_mistyped_mail_server_gets_one_line():
    process = run_kinroll("check", KINROLL_URL="https://kin.example.org", KINROLL_SMTP_URL="imap://me:secret@localhost")

    assert process.stderr == f"{BAD_SCHEME}\n"


def test_a_mistyped_setting_gets_one_line():
    process = run_kinroll("serve", KINROLL_URL="kin.example.org")

    assert process.stderr == "KINROLL_URL must be like https://kinroll.example.org, with no path.\n"


@pytest.mark.parametrize("address", ["http://localhost:8000", "http://127.0.0.1"])
def test_an_invite_to_a_local_address_has_a_qr_code_and_a_warning(campaign, gm, settings, address):
    settings.PUBLIC_URL = address

    page = gm.open("invite", campaign)

    assert page.select("img[src^='data:image/svg']")
    assert LOCAL_WARNING in page.text()


def test_an_invite_to_a_network_address_has_a_qr_code_and_no_warning(campaign, gm, settings):
    settings.PUBLIC_URL = "http://192.168.1.5:8000"

    page = gm.open("invite", campaign)

    assert page.select("img[src^='data:image/svg']")
    assert LOCAL_WARNING not in page.text()


def test_a_costly_action_is_limited_for_each_user_and_each_minute(campaign, gm, player, settings, monkeypatch):
    settings.RATES = {"pdf": 2}
    character = build(campaign, player.user, knight())
    clock = SimpleNamespace(seconds=6_000)
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: clock.seconds))

    statuses = [player.open("pdf", character).status for _ in range(3)]
    assert statuses == [200, 200, 429]
    assert gm.open("pdf", character).status == 200

    clock.seconds += 60
    assert player.open("pdf", character).status == 200


def test_a_huge_upload_is_refused_before_it_is_read(player):
    response = player.client.post("/", CONTENT_LENGTH=str(2**30))

    assert response.status_code == 413
    assert b"too large" in response.content


def test_an_error_is_logged_and_gets_a_plain_page(campaign, player, monkeypatch, caplog):
    def fail(*args):
        raise ZeroDivisionError

    monkeypatch.setattr(home_pages, "Moves", fail)

    page = Person(player.user, raise_request_exception=False).open("home")

    assert page.status == 500
    assert "ZeroDivisionError" not in page.html
    logged_errors = [record.exc_info[0] for record in caplog.records if record.levelno == logging.ERROR]
    assert logged_errors == [ZeroDivisionError]


@pytest.mark.parametrize(
    ("choice", "visitor", "is_open"),
    [
        ("", {"REMOTE_ADDR": "127.0.0.1"}, True),
        ("", {"REMOTE_ADDR": "192.168.1.7"}, True),
        ("", {"HTTP_X_FORWARDED_FOR": "192.168.1.7"}, False),
        ("", {"REMOTE_ADDR": "2600::1"}, False),
        ("", {"REMOTE_ADDR": "::ffff:1.2.3.4"}, False),
        ("open", {"HTTP_X_FORWARDED_FOR": "1.2.3.4"}, True),
        ("invited", {"REMOTE_ADDR": "127.0.0.1"}, False),
    ],
)
def test_unless_the_host_has_chosen_only_their_own_network_signs_up_uninvited(db, settings, choice, visitor, is_open):
    settings.SIGN_UP = choice
    stranger = Person(**visitor)
    assert ("Sign up" in stranger.open("home").text("main")) == is_open

    stranger.post("/accounts/signup/", {"username": "new", "password1": PASSWORD, "password2": PASSWORD})

    assert User.objects.exists() == is_open


def test_a_login_through_a_tunnel_that_the_site_does_not_know_names_the_cause(player):
    visitor = Person(enforce_csrf_checks=True, HTTP_ORIGIN="https://pc.tail.example", HTTP_HOST="pc.tail.example")

    page = visitor.open("account_login").press("Log in", {"login": "player", "password": PASSWORD})

    assert "You came from https://pc.tail.example" in page.text()
    assert "KINROLL_URL" in page.text()
    assert "cookies" not in page.text()


def test_a_visit_by_another_name_is_told_the_sites_address(db, settings):
    settings.PUBLIC_URL = "https://kin.example.org"
    settings.ALLOWED_HOSTS = ["kin.example.org"]

    page = Person(HTTP_HOST="old.example.org").open("home")

    assert page.status == 400
    assert "its address is https://kin.example.org" in page.html


@pytest.mark.parametrize(
    ("peer", "counted"), [("127.0.0.1", "5.6.7.8"), ("172.18.0.3", "5.6.7.8"), ("1.2.3.4", "1.2.3.4")]
)
def test_a_visitor_who_goes_round_the_proxy_cannot_choose_their_address(rf, peer, counted):
    request = rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR="5.6.7.8")

    assert trust_the_proxy(lambda request: request.META["HTTP_X_FORWARDED_FOR"])(request) == counted
