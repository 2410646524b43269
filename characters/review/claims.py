"""A GM's verdict on what an imported file claims."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from uuid import uuid5

from django.utils import timezone

from accounts.models import User
from campaigns.locking import Pace, writing_as_gm
from characters.core.following import refresh_after_change, tell
from characters.core.ledger import Ledger
from characters.core.locking import read_again, writing_as_reviewer
from characters.models import Character, ClaimedLog, Entry, EventKind, Grant, Status
from characters.play.entries import tonight
from kinroll.web.refusals import Refused
from rulesets.engine.comparing import Effect, compare
from rulesets.engine.outlook import look
from rulesets.engine.sheet import Audience
from rulesets.files import MISFITS, schema
from rulesets.files.logs import changes_in, plain_changes

# A log can set any fact, and these two are stored in columns of their own.
_LONGEST_NAME = 80
_LONGEST_FATE = 20
ENTRIES_A_LOCK = 1_000
_IMPORTED = " (imported)"
_EARLIEST = datetime(1970, 1, 2, tzinfo=UTC)


def claimed_log(character: Character) -> list[schema.Entry]:
    """It is empty once it has been judged."""
    stored = ClaimedLog.objects.filter(character=character).first()
    return stored.unpack() if stored else []


def effect_of(log: list[schema.Entry], ledger: Ledger) -> Effect | None:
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
    if accept:
        _store_any_log(character, gm, place)
    with writing_as_reviewer(character, gm) as character:
        if place >= len(character.claims) or "verdict" in character.claims[place]:
            return
        claim = character.claims[place]
        is_log = "log" in claim
        if is_log:
            _judge_log(character, accept)
        elif accept:
            Grant.objects.create(character=character, by=gm, **claim["grant"])
        verdict = "accepted" if accept else "turned down"
        character.claims[place] = {"label": claim["label"], "verdict": verdict}
        try:
            advice = refresh_after_change(character, even_approved=not is_log)
        except MISFITS:
            raise Refused("That claim does not fit this sheet.") from None
        tell(character, EventKind.RULE, gm, f"{claim['label']}: {verdict}.", advice)


def _judge_log(character: Character, accept: bool) -> None:
    arriving = character.entries.filter(status=Status.ARRIVING)
    if accept:
        arriving.update(status=Status.DONE)
    else:
        arriving.delete()
    ClaimedLog.objects.filter(character=character).delete()


def _store_any_log(character: Character, gm: User, place: int) -> None:
    """If the claim is a log, store its entries, which count for nothing yet. A long one takes many short locks."""
    character = read_again(character.campaign, character)
    claim = character.claims[place] if place < len(character.claims) else {}
    if "log" not in claim:
        return
    log = claimed_log(character)
    fits = effect_of(log, Ledger(character)) is not None
    night = tonight(character.campaign)
    pace = Pace()
    for start in range(0, len(log), ENTRIES_A_LOCK):
        numbered = enumerate(log[start : start + ENTRIES_A_LOCK], start)
        entries = [_entry(character, gm, night, number, logged) for number, logged in numbered]
        with writing_as_gm(character.campaign, gm):
            if not fits:
                raise Refused("The log can be taken only by a finished sheet that it fits.")
            # A second try finds some stored already.
            Entry.objects.bulk_create(entries, ignore_conflicts=True)
        pace.let_others_write()


def _entry(character: Character, gm: User, night: int, number: int, logged: schema.Entry) -> Entry:
    return Entry(
        campaign=character.campaign,
        character=character,
        action=uuid5(character.pk, f"imported {number}"),
        status=Status.ARRIVING,
        night=night,
        by=gm,
        at=_time_of(logged),
        audience=Audience[logged.audience.upper()],
        while_hidden=logged.hidden,
        text=logged.text.removesuffix(_IMPORTED) + _IMPORTED if logged.text else "",
        rolls=[{**roll.model_dump(), "how": "imported"} for roll in logged.rolls],
        changes=json.dumps(plain_changes(logged)),
    )


def _time_of(logged: schema.Entry) -> datetime:
    """When the entry says that it was made. If that cannot be so, now."""
    now = timezone.now()
    try:
        at = datetime.fromisoformat(logged.at)
    except ValueError:
        return now
    if timezone.is_naive(at):
        at = at.replace(tzinfo=UTC)
    return at if _EARLIEST <= at <= now else now
