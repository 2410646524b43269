"""A full disk or a lost database, and the admin's page."""

import gzip
import json

import pytest
from django.core.cache.backends.db import DatabaseCache
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper

from accounts.models import User
from kinroll import health, keeping
from tests.factories import PASSWORD
from tests.web import Person


def lose_the_database(monkeypatch):
    """Returns the list of the queries that are then tried."""
    tried = []

    def fail(cursor, sql, params=None):
        tried.append(sql)
        raise OperationalError("connection refused")

    monkeypatch.setattr(CursorWrapper, "execute", fail)
    return tried


def test_healthz_fails_when_a_write_would(db, monkeypatch):
    with monkeypatch.context() as outage:
        lose_the_database(outage)
        page = Person().open("healthz")

    assert page.status == 503
    assert "cannot use its database" in page.html


def test_a_lost_database_is_tried_once_and_what_was_typed_is_shown_again(campaign, gm, monkeypatch):
    client = Person(gm.user, raise_request_exception=False).client

    with monkeypatch.context() as outage:
        tried = lose_the_database(outage)
        form = "application/x-www-form-urlencoded"
        response = client.post(f"{campaign.get_absolute_url()}details/", "q.briefing=The+long+winter", form)

    assert response.status_code == 503
    assert b"The long winter" in response.content
    assert len(tried) == 1


def test_a_login_that_cannot_be_counted_is_not_called_too_many_attempts(player, monkeypatch):
    def fail(name):
        raise OSError(28, "No space left on device")

    form = Person(raise_request_exception=False).open("account_login").form("Log in")
    monkeypatch.setattr(DatabaseCache, "_base_set", lambda *args, **options: False)
    monkeypatch.setattr(health, "beat", fail)

    page = form.send({"login": "player", "password": PASSWORD})

    assert page.status == 503
    assert "disk is full" in page.text()


@pytest.fixture
def admin(player, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    User.objects.filter(username="player").update(is_superuser=True)
    return player


def test_the_admin_sees_what_is_not_in_order(admin):
    shown = admin.open("site-admin").text("#checks")

    for title in ("Public address", "Worker", "Mail", "Backups"):
        assert f"{title} Needs a look" in shown


@pytest.mark.django_db(transaction=True)
def test_the_admin_sees_what_is_in_order_and_can_try_the_mail(admin, settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    health.beat("a worker")
    keeping.daily()

    admin.open("site-admin").press("Send a test mail", {"address": "me@example.org"})

    assert [mail.to for mail in mailoutbox] == [["me@example.org"]]
    shown = admin.open("site-admin").text("#checks")
    for title in ("Worker", "Mail", "Backups"):
        assert f"{title} In order" in shown


@pytest.mark.django_db(transaction=True)
def test_a_backup_is_downloaded_only_with_the_admins_password(admin):
    form = admin.open("site-admin").form("Download a backup")
    assert form.send({"password": "wrong"}).status == 422

    response = form.send({"password": PASSWORD}).response

    header = gzip.decompress(b"".join(response.streaming_content)).splitlines()[0]
    assert json.loads(header)["format"] == "kinroll.backup"
