"""Making and restoring backups, by command and as `serve` does by itself."""

import base64
import gzip
import json
from datetime import date

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts import sending
from accounts.models import User
from accounts.passwords import mail_a_reset_link
from campaigns.models import rules as stored_rules
from characters.core.sheets import rebuild
from characters.exchange.writes import set_portrait
from characters.models import Character, Tie
from kinroll import keeping
from kinroll.demo import add_demo
from kinroll.serving import preparing
from tests.campaigns.chat.helpers import deliver_all
from tests.characters.journal.helpers import add_picture, write
from tests.discord import ADDRESS
from tests.factories import CampaignFactory, UserFactory, approve, build, values
from tests.web import Person, at_once
from tests.working import work

from .backup_files import KEPT_GAME_FILES, RELEASES, check_that_every_character_opens, json_lines, run, write_lines

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_journals_pictures_are_in_a_backup(campaign, gm, tmp_path):
    page = write(gm, campaign, "York")
    path = add_picture(gm, page, "map.png").attribute(".picture", "href")

    run("backup", tmp_path / "backup")

    (image,) = (row for label, row in json_lines(tmp_path / "backup")[1:] if label == "characters.image")
    assert base64.b64decode(image["jpeg"]) == gm.open(path).response.content


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def backup(gm, tmp_path):
    """A backup of this installation, which has one user."""
    path = tmp_path / "backup"
    run("backup", path)
    return path


@pytest.fixture
def kept_folder(gm, settings, tmp_path):
    """Where `serve` keeps the backups of this installation, which has one user."""
    settings.DATA_DIR = tmp_path
    folder = tmp_path / "backups"
    folder.mkdir()
    return folder


def test_a_backup_made_during_writes_restores_whole(campaign, tmp_path):
    add_demo()
    every_byte = bytes(range(256))
    character = Character.objects.first()
    set_portrait(character, every_byte, character.campaign.owner)
    original = tmp_path / "original"
    at_once(lambda: run("backup", original), lambda: CampaignFactory.create_batch(5))
    call_command("flush", interactive=False)

    run("restore", original)

    after_restoring = tmp_path / "after-restoring"
    run("backup", after_restoring)
    assert json_lines(after_restoring) == json_lines(original)
    # New rows must get ids that no restored row has.
    new_campaign = CampaignFactory()
    assert new_campaign.members.count() == 1


def test_a_backup_carries_a_campaigns_own_game(gm, player, tmp_path):
    campaign = CampaignFactory(owner=gm.user, players=[player.user], game="underbough")
    character = approve(build(campaign, player.user))
    definition = campaign.rules.definition
    before = values(character)
    run("backup", tmp_path / "backup")
    call_command("flush", interactive=False)
    stored_rules._rulebook.cache_clear()

    run("restore", tmp_path / "backup")

    restored = Character.objects.get()
    assert restored.campaign.rules.definition == definition
    assert rebuild(restored).sheet.values == before


def test_a_backup_is_not_restored_into_an_installation_that_has_data(backup):
    with pytest.raises(CommandError, match="already has data"):
        run("restore", backup)


def test_a_damaged_backup_is_refused(backup):
    cut_short = backup.read_bytes()[:-5]
    backup.write_bytes(cut_short)

    with pytest.raises(CommandError, match="damaged"):
        run("restore", backup)


def header_and_user(path):
    header, *rows = json_lines(path)
    return header, next(row for label, row in rows if label == "accounts.user")


WRONG_SHAPES = {
    "no version": lambda header, user: [{"format": header["format"]}],
    "a version in words": lambda header, user: [header | {"version": "one"}],
    "no migrations": lambda header, user: [header | {"migrations": []}],
    "migrations that are no list": lambda header, user: [header | {"migrations": 7}],
    "a migration that is no pair": lambda header, user: [header | {"migrations": [["accounts", [], 1]]}],
    "another app's migration": lambda header, user: [header | {"migrations": [["auth", "0001_initial"]]}],
    "a line that is no pair": lambda header, user: [header, 7],
    "a row that is no object": lambda header, user: [header, ["accounts.user", []]],
    "an unknown model": lambda header, user: [header, ["accounts.dragon", user]],
    "an unknown field": lambda header, user: [header, ["accounts.user", user | {"wings": 2}]],
    "missing fields": lambda header, user: [header, ["accounts.user", {}]],
    "a date that is none": lambda header, user: [header, ["accounts.user", user | {"date_joined": [1]}]],
    "an id in words": lambda header, user: [header, ["accounts.user", user | {"id": "one"}]],
    "a null name": lambda header, user: [header, ["accounts.user", user | {"username": None}]],
    "one row twice": lambda header, user: [header, ["accounts.user", user], ["accounts.user", user]],
}


def test_a_file_of_the_wrong_shape_is_refused_and_changes_nothing(backup):
    good = header_and_user(backup)
    User.objects.all().delete()
    applied_before = set(MigrationExecutor(connection).loader.applied_migrations)

    for shape in WRONG_SHAPES.values():
        write_lines(backup, shape(*good))
        with pytest.raises(CommandError, match="not a Kinroll backup, or it is damaged"):
            run("restore", backup)

    assert set(MigrationExecutor(connection).loader.applied_migrations) == applied_before
    assert User.objects.count() == 0
    assert not sending.is_paused()


def test_a_backup_from_a_newer_release_is_refused(backup):
    header = json_lines(backup)[0]
    header["migrations"] = [["characters", "9999_later"]]
    backup.write_bytes(gzip.compress(json.dumps(header).encode()))

    with pytest.raises(CommandError, match="newer Kinroll"):
        run("restore", backup)


def test_a_file_that_is_not_a_backup_is_not_overwritten(tmp_path):
    novel = tmp_path / "novel"
    novel.write_text("My novel")

    with pytest.raises(CommandError, match="left alone"):
        run("backup", novel)

    assert novel.read_text() == "My novel"


def test_a_week_of_daily_backups_is_kept(kept_folder):
    for day in range(1, 10):
        (kept_folder / f"daily-{date(2020, 1, day)}.kinroll").touch()

    keeping.daily()

    names = names_in(kept_folder)
    assert len(names) == 7
    assert names[0] == "daily-2020-01-04.kinroll"


@pytest.fixture
def start(kept_folder, monkeypatch):
    """Prepares the database as `serve` does, a second later each time, with a function in place of the migrations."""
    stamps = (f"2030-01-01-0000{second:02}" for second in range(60))
    monkeypatch.setattr(keeping, "_now", lambda: next(stamps))

    def start(migrate=None):
        with monkeypatch.context() as patched:
            patched.setattr(preparing, "call_command", lambda name, **options: name == "migrate" and migrate())
            if migrate:
                patched.setattr(MigrationExecutor, "migration_plan", lambda *args: ["one to come"])
            preparing.prepare()

    return start


def test_no_backup_is_made_when_there_is_nothing_to_migrate(start, kept_folder):
    start()

    assert names_in(kept_folder) == []


def test_the_backup_from_before_an_upgrade_stays_until_that_is_done(start, kept_folder, backup):
    def fail_half_way():
        UserFactory()
        raise ValueError("Half way")

    for _ in range(9):
        with pytest.raises(CommandError, match="The upgrade failed: Half way"):
            start(fail_half_way)

    assert json_lines(min(kept_folder.iterdir())) == json_lines(backup)
    start(lambda: None)
    assert len(names_in(kept_folder)) == keeping.KEPT


def test_an_upgrade_that_keeps_failing_does_not_fill_the_disk(start, kept_folder):
    for _ in range(3):
        with pytest.raises(CommandError, match="The upgrade failed"):
            start(lambda: 1 / 0)

    assert names_in(kept_folder) == ["before-upgrade-2030-01-01-000000.kinroll"]


def test_a_restored_site_sends_nothing_until_its_admin_says_so(campaign, gm, discord, settings, mailoutbox, tmp_path):
    settings.MAIL_IS_SET_UP = True
    User.objects.filter(pk=gm.user.pk).update(is_superuser=True, email="gm@example.org")
    gm.open("discord", campaign).press("Connect", {"address": ADDRESS}).press("Send a test")
    mail_a_reset_link.enqueue(gm.user.pk)
    run("backup", tmp_path / "backup")
    call_command("flush", interactive=False)

    run("restore", tmp_path / "backup")
    deliver_all()
    work()

    assert (discord.paths, mailoutbox) == ([], [])
    admin = Person(gm.user)
    assert "restored from a backup" in admin.open("discord", campaign).text("#channel")

    admin.open("site-admin").press("This is the real site")
    deliver_all()
    work(even_later=True)

    assert (len(discord.lines), len(mailoutbox)) == (1, 1)


# The first release's is opened beside its history.
@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.name)
def test_what_a_release_stored_still_opens(release):
    run("restore", release / "backup.kinroll")

    check_that_every_character_opens(release)
    assert all(tie.ancestor for tie in Tie.objects.filter(ended=False) if tie.made)


@pytest.mark.parametrize("path", KEPT_GAME_FILES, ids=lambda path: f"{path.parents[1].name}-{path.stem}")
def test_a_game_file_of_a_release_still_opens(path):
    assert "has no faults" in run("checkgame", path)
