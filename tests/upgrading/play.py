"""Run by release 0.2.0, in its own tree: plays random campaigns, and writes down all that they come to.

`python play.py FIRST_SEED CAMPAIGNS OUTPUT`, with an empty data folder.
"""

import json
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import django
from django.core.management import call_command

ACTS_A_CAMPAIGN = 36
ACTS = [
    *("begin_a_character", "change_an_answer", "send_back_or_grant_a_reroll", "adjust_or_withdraw", "move_a_sheet"),
    *("make_or_show_an_npc", "change_the_rules", "make_or_end_a_tie", "die_and_pass_on_belongings", "undo_an_entry"),
    *("decide_a_request", "open_or_correct_a_night", "fight_a_round", "change_the_encounter", "export_and_import"),
    *["finish_submit_and_approve"] * 2,
    *["play_a_scene"] * 5,
]


def play(seeds):
    from django.db import transaction

    from campaigns.rules import writes as proposals
    from tests.factories import UserFactory
    from tests.games import WITH_STARTERS
    from tests.whole_campaigns import checks, machine

    proposals.spend = checks.check_stored_equals_fresh = checks.holdings = lambda *args: None
    checks.foes_with_a_secret = lambda campaign, rng: rng.choice(campaign.rules.tables["foes"].live).label + " × 2"
    games = list(WITH_STARTERS)
    for seed in seeds:
        gm, *players = (SimpleNamespace(user=UserFactory(password=None)) for _ in range(3))
        with transaction.atomic():
            whole = machine.WholeCampaign(games[seed % len(games)], gm, players, Counter())
            whole.seat_the_party(seed)
            for act in whole.rng.choices(ACTS, k=ACTS_A_CAMPAIGN):
                # Its own checks fail at the faults that it had.
                with suppress(AssertionError):
                    getattr(whole, act)(seed)


def files_and_undos():
    from campaigns.models import Campaign
    from characters.exchange.exporting import character_file
    from characters.play.undoing import Undoing
    from rulesets.engine.sheet import Audience

    files, undos = {}, {}
    for campaign in Campaign.objects.all():
        for character in campaign.characters.filter(state="approved"):
            files[str(character.pk)] = json.loads(json.dumps(character_file(character, Audience.GM), default=list))
        gm = campaign.members.get(user=campaign.owner)
        standing = campaign.entries.filter(status="done", undoable=True, part=0).exclude(changes="[]")
        for entry in list(standing)[::4]:
            undoing = Undoing(gm, entry.action)
            if not undoing.obstacle:
                changes = [
                    [change.label, change.before, change.after]
                    for touched in undoing.touched
                    for change in touched.changes
                ]
                undos[str(entry.action)] = {"entries": len(undoing.all_entries), "changes": sorted(changes)}
    return {"files": files, "undos": undos}


if __name__ == "__main__":
    sys.path += [str(Path(__file__).parent)]
    django.setup()
    call_command("migrate", verbosity=0)
    call_command("createcachetable", verbosity=0)
    first, count = int(sys.argv[1]), int(sys.argv[2])
    play(range(first, first + count))
    from state import state

    Path(sys.argv[3]).write_text(json.dumps(state() | files_and_undos()))
