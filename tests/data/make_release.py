"""Keeps a backup and character files made by this release: `python tests/data/make_release.py`."""

import gzip
import json
import os
import tempfile
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

import django


def play_a_little(campaign):
    from characters.desk.tools.writes import add_note
    from characters.play.writes import perform

    gm = campaign.members.get(is_gm=True)
    character = campaign.characters.filter(state="approved", owner__isnull=False).first()
    perform(gm, character, "gain", {"item": "Lamp", "count": 2}, uuid4())
    perform(gm, character, "note", {"note": "Żaneta"}, uuid4())
    add_note(character, gm.user, "A note", uuid4())


def main():
    os.environ |= {
        "DJANGO_SETTINGS_MODULE": "kinroll.settings",
        "KINROLL_DATA_DIR": tempfile.mkdtemp(),
        "DATABASE_URL": "",
    }
    django.setup()
    from django.core.management import call_command

    from campaigns.models import Campaign
    from characters.exchange.exporting import character_file
    from characters.models import Character
    from characters.review.secrets import reveal_all
    from kinroll.demo import add_demo
    from rulesets.engine.sheet import Audience

    folder = Path(__file__).parent / "releases" / version("kinroll")
    folder.mkdir(parents=True)
    call_command("migrate", verbosity=0)
    add_demo()
    for campaign in Campaign.objects.all():
        play_a_little(campaign)
        reveal_all(campaign, campaign.owner)
    call_command("backup", folder / "backup.kinroll")
    with gzip.open(folder / "characters.jsonl.gz", "wt") as out:
        for one in Character.objects.all():
            kept = {"id": str(one.pk), "complete": one.handed_in, "values": one.sheet_for(Audience.GM).values}
            print(json.dumps(kept | {"file": character_file(one, Audience.GM)}), file=out)


if __name__ == "__main__":
    main()
