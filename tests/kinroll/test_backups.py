import gzip
import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User
from characters.demo import GM, add_demo
from characters.models import Character
from characters.writes.sharing import set_portrait
from characters.writes.sheets import rebuild
from kinroll import backups, keeping
from rulesets.engine.sheet import Audience
from rulesets.loading import load_fixtures
from rulesets.models import Row
from tests.cases import DATA, replayed
from tests.factories import CampaignFactory, paste_table
from tests.web import Person, at_once

pytestmark = pytest.mark.django_db(transaction=True)
RELEASES = sorted((DATA / "releases").glob("*"))


def run(*args):
    call_command(*args, stdout=StringIO())


def rows(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def test_a_backup_made_during_writes_restores_whole_and_only_into_an_empty_installation(campaign, gm, tmp_path):
    add_demo()
    set_portrait(Character.objects.first(), bytes(range(256)))
    first, second = tmp_path / "first", tmp_path / "second"
    at_once(lambda: run("backup", first), lambda: [CampaignFactory() for _ in range(5)])
    with pytest.raises(CommandError, match="already has data"):
        run("restore", first)
    call_command("flush", interactive=False)
    run("restore", first)
    run("backup", second)
    assert rows(second) == rows(first)
    assert CampaignFactory().members.count() == 1


def test_a_damaged_or_newer_backup_is_refused_and_another_file_is_not_overwritten(gm, tmp_path):
    run("backup", path := tmp_path / "backup")
    header = rows(path)[0]
    path.write_bytes(path.read_bytes()[:-5])
    with pytest.raises(CommandError, match="damaged"):
        run("restore", path)
    path.write_bytes(gzip.compress(json.dumps({**header, "migrations": [["characters", "9999_later"]]}).encode()))
    with pytest.raises(CommandError, match="newer Kinroll"):
        run("restore", path)
    path.write_text("My novel")
    with pytest.raises(CommandError, match="left alone"):
        run("backup", path)


def test_a_week_of_daily_backups_is_kept_and_one_is_made_before_migrating(gm, settings, tmp_path, monkeypatch):
    settings.DATA_DIR, folder = tmp_path, tmp_path / "backups"
    folder.mkdir()
    for day in range(1, 10):
        (folder / f"daily-2020-01-0{day}.kinroll").touch()
    keeping.daily(backups.back_up)
    keeping.before_migrating()
    assert len(list(folder.iterdir())) == 7
    assert min(folder.iterdir()).name == "daily-2020-01-04.kinroll"
    monkeypatch.setattr(MigrationExecutor, "migration_plan", lambda *args: ["one to come"])
    keeping.before_migrating()
    assert rows(min(folder.iterdir())) == rows(max(folder.iterdir()))


def test_loading_the_fixtures_again_changes_nothing(campaign, gm):
    paste_table(gm, campaign, "equipment", "Name,Price\nOar,4")
    before = list(Row.objects.values()), campaign.rules
    load_fixtures()
    campaign.refresh_from_db()
    assert (list(Row.objects.values()), campaign.rules) == before


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_what_a_release_stored_still_opens(release):
    kept = [json.loads(line) for line in gzip.decompress((release / "characters.jsonl.gz").read_bytes()).splitlines()]
    run("restore", release / "backup.kinroll")
    gm = Person(User.objects.get(username=GM))
    assert Character.objects.count() == len(kept) > 0
    for one in kept:
        rebuild(character := Character.objects.get(pk=one["id"]))
        assert one["values"].items() <= character.sheet_for(Audience.GM).values.items()
        if one["complete"]:
            assert one["values"].items() <= replayed(one["file"]).sheet.values.items()
            assert gm.open("character", character).status == 200
