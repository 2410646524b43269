"""Restores what `play.py` made, and lists all that this tree makes of it differently: `compare.py BACKUP STATE`."""

import json
import sys
from collections import Counter
from pathlib import Path

import django
from django.core.management import call_command
from state import state, words_of


def differences(was, now, what):
    for key in was | now:
        if was.get(key) != now.get(key):
            yield f"{what} {key}: {was.get(key)} -> {now.get(key)}"


def compare(old, tally):
    from characters.core.ledger import Ledger
    from characters.models import Character, Entry
    from characters.play.undoing import plan_undo
    from characters.play.writes import undo
    from rulesets.files import open_file
    from rulesets.games import GAMES

    new = state()
    tally.update(sheets=len(old["sheets"]), entries=len(old["log"]), files=len(old["files"]))
    yield from differences(old["log"], new["log"], "Entry")
    for pk, sheet in old["sheets"].items():
        # A sheet may have gained lines, such as a purse where its game had none.
        earlier_lines = {key: line for key, line in new["sheets"][pk].items() if key in sheet}
        tally["new lines"] += len(new["sheets"][pk]) - len(earlier_lines)
        yield from differences(sheet, earlier_lines, f"Sheet {pk}")
    for pk, file in old["files"].items():
        opened = open_file(json.dumps(file).encode(), GAMES).character
        yield from differences(new["sheets"][pk], words_of(opened.sheet), f"File {pk}")
    for character in Character.objects.filter(state="approved"):
        ledger = Ledger(character)
        replayed = ledger.replay()
        stored, again = ([thing.id for thing in facts.things] for facts in (ledger.kept.facts, replayed.facts))
        if replayed.complete and stored != again:
            yield f"Things of {character.pk}: stored as {stored}, but replayed as {again}"
    leading = list(Entry.objects.filter(action__in=old["undos"], part=0))
    for entry in leading:
        plan = plan_undo(entry.campaign.members.get(user=entry.campaign.owner), entry.action)
        was = old["undos"][str(entry.action)]
        changes = sorted(
            [change.label, change.before, change.after] for _, changes in plan.touched for change in changes
        )
        is_as_before = (len(plan.entries), changes) == (was["entries"], was["changes"])
        tally["undos as before" if is_as_before else "undos by the new rule"] += 1
        if plan.obstacle:
            yield f"Undo of entry {entry.pk}: {plan.obstacle}"
    for entry in leading[::3]:
        gm = entry.campaign.members.get(user=entry.campaign.owner)
        plan = plan_undo(gm, entry.action)
        if not plan.obstacle:
            undo(gm, entry.action, plan.digest)
            tally["undone"] += 1
    for character in Character.objects.all():
        if character.derived != Ledger(character).look().sheet.to_text():
            yield f"After undos, {character.pk} is not as its log gives it."


if __name__ == "__main__":
    django.setup()
    call_command("restore", sys.argv[1])
    tally = Counter()
    found = list(compare(json.loads(Path(sys.argv[2]).read_text()), tally))
    print(*found, dict(tally), f"{len(found)} differences", sep="\n")
