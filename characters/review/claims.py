"""A GM's verdict on what an imported file claims."""

import json
from dataclasses import replace
from typing import Any
from uuid import uuid4, uuid5

from accounts.models import User
from characters.core.following import refresh_after_change, tell
from characters.core.ledger import Ledger
from characters.core.locking import writing_as_reviewer
from characters.models import Character, Entry, EventKind, Grant
from characters.play.entries import tonight
from kinroll.web.refusals import Refused
from rulesets.engine.comparing import Effect, compare
from rulesets.engine.outlook import look
from rulesets.engine.sheet import Audience
from rulesets.files import MISFITS, changes_in

Log = list[dict[str, Any]]

# A log can set any fact, and these two are stored in columns of their own.
_LONGEST_NAME = 80
_LONGEST_FATE = 20


def effect_of(log: Log, ledger: Ledger) -> Effect | None:
    """What a claimed log really does, whatever its words say. None if it does not fit the sheet."""
    before = ledger.look()
    if not before.complete:
        return None
    record = before.record
    try:
        after = look(replace(record, log=[*record.log, *changes_in(log, record.game)]))
        if len(after.facts.name) > _LONGEST_NAME or len(after.facts.fate) > _LONGEST_FATE:
            return None
        return compare(before, after, Audience.GM)
    except MISFITS:
        return None


def judge_claim(character: Character, gm: User, place: int, accept: bool) -> None:
    """Accept or turn down the claim at that place in the character's list, unless it has been judged."""
    with writing_as_reviewer(character, gm) as character:
        if place >= len(character.claims) or "verdict" in character.claims[place]:
            return
        claim = character.claims[place]
        is_log = "log" in claim
        if accept and is_log:
            _take_log(character, gm, claim["log"])
        elif accept:
            Grant.objects.create(character=character, by=gm, **claim["grant"])
        verdict = "accepted" if accept else "turned down"
        character.claims[place] = {"label": claim["label"], "verdict": verdict}
        try:
            advice = refresh_after_change(character, even_approved=not is_log)
        except MISFITS:
            raise Refused("That claim does not fit this sheet.") from None
        tell(character, EventKind.RULE, gm, f"{claim['label']}: {verdict}.", advice)


def _take_log(character: Character, gm: User, log: Log) -> None:
    if effect_of(log, Ledger(character)) is None:
        raise Refused("The log can be taken only by a finished sheet that it fits.")
    night = tonight(character.campaign)
    batch = uuid4()
    Entry.objects.bulk_create(
        Entry(
            campaign=character.campaign,
            character=character,
            action=uuid5(batch, str(number)),
            night=night,
            by=gm,
            audience=Audience[entry.get("audience", "owner").upper()],
            while_hidden=entry.get("hidden", False),
            text=f"{entry['text']} (imported)" if entry.get("text") else "",
            rolls=[{**roll, "how": "imported"} for roll in entry.get("rolls", [])],
            changes=json.dumps(entry["changes"]),
        )
        for number, entry in enumerate(log)
    )
