"""Keep a backup, character files and game files made by this release: `python tests/data/make_release.py [FOLDER]`.

The tests read every kept release, to show that later ones still can. The apps are imported inside functions, since
their models cannot be loaded before Django is set up.
"""

import argparse
import gzip
import json
import os
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

import django
from django.core.management import call_command

RELEASES = Path(__file__).parent / "releases"


def start_empty_installation(data_folder):
    os.environ["DJANGO_SETTINGS_MODULE"] = "kinroll.settings"
    os.environ["KINROLL_DATA_DIR"] = data_folder
    # An empty address means SQLite in the data folder, whatever database the shell names.
    os.environ["DATABASE_URL"] = ""
    django.setup()
    call_command("migrate", verbosity=0)


def add_played_campaigns():
    from campaigns.models import Campaign
    from characters.review.secrets import reveal_all
    from kinroll.demo import add_demo

    add_demo()
    add_starters()
    for campaign in Campaign.objects.all():
        play_a_little(campaign)
        reveal_all(campaign, campaign.owner)


def add_starters():
    """A campaign of each starter, run by the demo's people."""
    from accounts.models import User
    from kinroll.demo import add_campaign
    from rulesets.gamefiles import STARTERS, game_in, starter

    users = {user.demo_role: user for user in User.objects.all()}
    for key in STARTERS:
        add_campaign(game_in(starter(key)), users)


def play_a_little(campaign):
    from campaigns.connections.writes import make_token, set_calendar
    from characters.desk.tools.writes import add_note
    from characters.models import State
    from characters.play.writes import perform

    gm = campaign.members.get(is_gm=True)
    character = campaign.characters.filter(state=State.APPROVED, owner__isnull=False).first()
    perform(gm, character.pk, "gain", {"item": "Lamp", "count": 2}, uuid4())
    perform(gm, character.pk, "note", {"note": "Żaneta"}, uuid4())
    add_note(character, gm.user, "A note", uuid4())
    make_token(gm, uuid4(), "Overlay", read_only=True)
    set_calendar(gm, wanted=True)


def write_characters(path):
    """Write a line for each character, with its file and the values that its sheet has in this release."""
    from characters.exchange.exporting import character_file
    from characters.models import Character
    from rulesets.engine.sheet import Audience

    with gzip.open(path, "wt") as lines:
        for character in Character.objects.all():
            record = {
                "id": str(character.pk),
                "complete": character.handed_in,
                "values": character.sheet_for(Audience.GM).values,
                "file": character_file(character, Audience.GM),
            }
            print(json.dumps(record), file=lines)


def write_games(folder):
    from rulesets.gamefiles import STARTERS, starter

    folder.mkdir()
    for key in STARTERS:
        (folder / f"{key}.yaml").write_text(starter(key), encoding="utf-8")
    shutil.copy(RELEASES.parent / "slackwater.yaml", folder)


def main():
    parser = argparse.ArgumentParser(description="Keep a backup, character files and game files made by this release.")
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=RELEASES / version("kinroll"),
        help="a folder that does not exist yet (default: %(default)s)",
    )
    folder = parser.parse_args().folder
    # This fails if the folder exists, so that a kept release is never written over.
    folder.mkdir(parents=True)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data_folder:
        start_empty_installation(data_folder)
        add_played_campaigns()
        call_command("backup", folder / "backup.kinroll")
        write_characters(folder / "characters.jsonl.gz")
        write_games(folder / "games")


if __name__ == "__main__":
    main()
