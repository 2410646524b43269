"""Keep a backup, character files and game files made by this release: `python -m tests.data.make_release [FOLDER]`.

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
    add_games_in_files()
    add_a_one_shot()
    for campaign in Campaign.objects.all():
        play_a_little(campaign)
        reveal_all(campaign, campaign.owner)


def add_games_in_files():
    """A campaign of each starter and each library game, run by the demo's people."""
    from accounts.models import User
    from kinroll.demo import add_campaign
    from rulesets.gamefiles import STARTERS, game_in, starter
    from rulesets.library import LIBRARY, library_file

    users = {user.demo_role: user for user in User.objects.all()}
    for text in (*map(starter, STARTERS), *map(library_file, LIBRARY)):
        add_campaign(game_in(text), users)


def add_a_one_shot():
    """With house additions, a guest who has a ready-made character, and a character that was copied in."""
    from accounts.models import User
    from campaigns.rules.writes import propose
    from characters.building import attempts, copying
    from characters.desk.guests import writes as guests
    from characters.desk.npcs.writes import make_npcs
    from kinroll.demo import GM
    from rulesets.engine.sheet_parts import SheetPart
    from rulesets.files.kettlewright import answers_in
    from tests.factories import CampaignFactory, adopt, approve
    from tests.rulesets.files.test_kettlewright import exported

    gm, player = (User.objects.get(username=name) for name in (GM, "demo-player-1"))
    campaign = CampaignFactory(game="cairn", name="A one-shot", owner=gm, players=[player])
    additions = [
        SheetPart(key="luck", kind="score", label="Luck", dice="3d6"),
        SheetPart(key="dread", kind="boxes", label="Dread", most=4),
        SheetPart(key="luck_test", kind="roll", label="Luck test", dice="d20", lines=("house.luck",), under=True),
    ]
    adopt(campaign, propose(campaign, gm, "Luck.", additions=additions))
    copied = attempts.begin(campaign, player, uuid4())
    copying.set_copying(copied, player, True)
    copying.fill_from_file(copied, player, answers_in(exported()))
    approve(copied)
    make_npcs(campaign, gm, wishes={}, count=2, token=uuid4(), ready_made=True)
    guests.open_code(campaign, gm)
    campaign.refresh_from_db()
    guests.sit_down(campaign, campaign.guest_code, "Pat", campaign.characters.filter(owner=None)[0].pk, uuid4())


def play_a_little(campaign):
    from campaigns.connections.writes import make_token, set_calendar
    from characters.models import State
    from characters.play.writes import perform

    gm = campaign.members.get(is_gm=True)
    character = campaign.characters.filter(state=State.APPROVED, owner__isnull=False, fate="").first()
    perform(gm, character.pk, "gain", {"item": "Lamp", "count": 2}, uuid4())
    perform(gm, character.pk, "note", {"note": "Żaneta"}, uuid4())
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
