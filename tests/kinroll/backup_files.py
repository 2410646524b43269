"""Reading, writing and restoring backup files."""

import gzip
import json
from io import StringIO

from django.core.management import call_command

from tests.cases import DATA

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
