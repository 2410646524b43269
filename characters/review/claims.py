"""A GM's verdict on what an imported file claims."""

import json
from typing import Any
from uuid import uuid4, uuid5

from accounts.models import User
from characters.core.history import record
from characters.core.ledger import Ledger
from characters.core.locking import writing_as_reviewer
from characters.core.snapshots import refresh_after_change
from characters.models import Character, Entry, EventKind, Grant
from characters.play.entries import tonight
from kinroll.web.refusals import Refused
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience, Change
from rulesets.files import MISFITS, after_play

Log = list[dict[str, Any]]

# A log can set any fact, and these two are stored in columns of their own.
_LONGEST_NAME = 80
_LONGEST_FATE = 20


def effect_of(log: Log, replayed: Replay) -> list[Change] | None:
    """What a claimed log really changes, whatever its words say. None if it does not fit the sheet."""
    if not replayed.complete:
        return None
    try:
        facts = after_play(replayed, log)
        sheet = replayed.game.sheet(facts, replayed.rules, replayed.inputs.grants)
        if len(facts.name) > _LONGEST_NAME or len(facts.fate) > _LONGEST_FATE:
            return None
        return sheet.changes_since(replayed.sheet)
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
        record(character, EventKind.RULE, gm, news=True, detail=f"{claim['label']}: {verdict}. {advice}")


def _take_log(character: Character, gm: User, log: Log) -> None:
    if effect_of(log, Ledger(character).replay()) is None:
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
            text=f"{entry['text']} (imported)" if entry.get("text") else "",
            rolls=[{**roll, "how": "imported"} for roll in entry.get("rolls", [])],
            changes=json.dumps(entry["changes"]),
        )
        for number, entry in enumerate(log)
    )
