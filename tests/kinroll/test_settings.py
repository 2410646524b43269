"""Settings that are saved in the data folder, and which database a command may use."""

import os
import sqlite3
import stat
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from kinroll import database, environment
from tests.program import run_kinroll

from .backup_files import run

URL = "https://kin.example.org"
SHOW = "from django.conf import settings as s; print(s.PUBLIC_URL, s.SIGN_UP)"


@pytest.fixture
def folder(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    for name in environment.NAMES:
        monkeypatch.delenv(name, raising=False)
    return tmp_path


def test_a_saved_address_lasts_and_makes_the_site_one_for_the_invited(folder):
    run("settings", f"KINROLL_URL={URL}")

    process = run_kinroll("shell", "-v0", "-c", SHOW, KINROLL_DATA_DIR=folder)

    assert process.stdout.split() == [URL, "invited"], process.stderr


@pytest.mark.parametrize("value", ["https://other.example.org", ""])
def test_the_environment_overrides_what_is_saved(folder, monkeypatch, value):
    run("settings", f"KINROLL_URL={URL}", "KINROLL_SIGN_UP=open")
    monkeypatch.setenv("KINROLL_URL", value)

    assert environment.read(folder) == {"KINROLL_URL": value, "KINROLL_SIGN_UP": "open"}
    assert "from the environment" in run("settings")


def test_a_password_is_saved_as_typed_and_kept_private(folder):
    address = r"submission://gm:it's ${HOME} #\ \"x@mail.example"

    listing = run("settings", f"KINROLL_URL={URL}", f"KINROLL_SMTP_URL={address}")

    assert environment.read(folder)["KINROLL_SMTP_URL"] == address
    assert "mail.example" not in listing
    assert stat.S_IMODE((folder / environment.FILE).stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("pair", "cause"),
    [
        ("KINROLL_URL=kin.example.org", "must be like https"),
        ("KINROLL_ULR=https://kin.example.org", "with one of"),
        ("KINROLL_URL", "NAME=VALUE"),
        ("DATABASE_URL=mysql://me@host/shop", "must be like postgres"),
        ("DATABASE_URL=what", "must be like postgres"),
        ("KINROLL_SMTP_URL=smtp://localhost", "needs KINROLL_URL"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_saved(folder, pair, cause):
    with pytest.raises(CommandError, match=cause):
        run("settings", "KINROLL_SIGN_UP=open", pair)

    assert environment.read(folder) == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_file_can_be_written_by_hand_and_then_by_the_command(folder, encoding):
    (folder / environment.FILE).write_bytes(f"export KINROLL_URL = {URL}\r\n# Ours\r\n\r\n".encode(encoding))

    run("settings", "KINROLL_SIGN_UP=open")

    assert environment.read(folder) == {"KINROLL_URL": URL, "KINROLL_SIGN_UP": "open"}


@pytest.mark.parametrize(
    "line", ["KINROLL_SIGNUP=invited", "KINROLL_SIGN_UP: invited", "KINROLL_URL='https://a.example"]
)
def test_a_line_that_cannot_be_read_is_named_and_not_passed_over(folder, line):
    (folder / environment.FILE).write_text(f"# Ours\n\n{line}\n")

    with pytest.raises(ImproperlyConfigured, match="Line 3 of"):
        environment.read(folder)


def test_the_demo_has_its_own_folder_and_database(monkeypatch):
    monkeypatch.setattr(os, "environ", {"DATABASE_URL": "postgres://127.0.0.1/real"})
    usual_folder = environment.data_folder()

    environment.keep_the_demo_apart()

    assert environment.data_folder() != usual_folder
    assert environment.from_the_environment() == {"DATABASE_URL": ""}


def test_the_demo_goes_into_a_folder_that_is_named(folder, monkeypatch):
    monkeypatch.setenv(environment.FOLDER, str(folder))

    environment.keep_the_demo_apart()

    assert environment.data_folder() == folder


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["migrate"]], ids=["serve", "migrate"])
def test_another_programs_database_is_left_as_it_is(folder, command):
    shop = folder / "shop.sqlite3"
    with closing(sqlite3.connect(shop)) as other:
        other.executescript("CREATE TABLE accounts_user (id); CREATE TABLE shop_order (id);")
    before = shop.read_bytes()

    process = run_kinroll(*command, KINROLL_DATA_DIR=folder, DATABASE_URL=f"sqlite:///{shop}")

    assert "Another program’s tables" in process.stderr
    assert shop.read_bytes() == before


def test_a_newer_releases_database_is_refused(db):
    MigrationRecorder(connection).record_applied("characters", "9999_later")

    with pytest.raises(CommandError, match="A newer Kinroll"):
        database.take_over()


@pytest.mark.parametrize("command", [["backup", "unwritten"], ["serve"], ["worker"], ["resume"]], ids=lambda c: c[0])
def test_after_a_move_to_postgresql_the_old_file_is_not_taken_for_the_site(folder, settings, monkeypatch, command):
    with monkeypatch.context() as moved:
        moved.setattr(connection, "vendor", "postgresql")
        database.note_that_it_is_served()
    settings.DATABASE_IS_NAMED = False

    with pytest.raises(CommandError, match="last served from PostgreSQL"):
        run(*command)
