"""Reading, writing and restoring backup files."""

import gzip
import json
from io import StringIO

from django.core.management import call_command

from accounts.models import User
from characters.core.sheets import rebuild
from characters.models import Character
from kinroll.demo import GM
from rulesets.engine.sheet import Audience
from tests.cases import DATA, replayed
from tests.web import Person

RELEASES = sorted((DATA / "releases").glob("*"))
KEPT_GAME_FILES = sorted((DATA / "releases").glob("*/games/*.yaml"))


def run(*args):
    output = StringIO()
    call_command(*args, stdout=output)
    return output.getvalue()


def json_lines(path):
    content = gzip.decompress(path.read_bytes())
    return [json.loads(line) for line in content.splitlines()]


def write_lines(path, lines):
    text = "\n".join(json.dumps(line) for line in lines)
    path.write_bytes(gzip.compress(text.encode()))


def assert_keeps_values(sheet, released_values):
    """A sheet may gain values after a release, but may not lose or change one."""
    same_keys = {key: value for key, value in sheet.values.items() if key in released_values}
    assert same_keys == released_values


def check_that_every_character_opens(release):
    """Once the release's backup has been restored: from the database, from its file and on its page."""
    records = json_lines(release / "characters.jsonl.gz")
    assert Character.objects.count() == len(records) > 0
    gm = Person(User.objects.get(username=GM))
    for record in records:
        character = Character.objects.get(pk=record["id"])
        rebuild(character)
        assert_keeps_values(character.sheet_for(Audience.GM), record["values"])
        if record["complete"]:
            assert_keeps_values(replayed(record["file"]).sheet, record["values"])
            assert gm.open("character", character).status == 200
