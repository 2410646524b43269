"""A GM's verdict on what an imported file claims."""

from dataclasses import replace
from datetime import UTC, datetime
from uuid import uuid4

from django.utils import timezone

from accounts.models import User
from characters.core.following import refresh_after_change, tell
from characters.core.holders import append
from characters.core.ledger import Ledger
from characters.core.locking import writing_as_reviewer
from characters.models import Character, ClaimedLog, Entry, EventKind, Grant, Holder
from characters.play.recording import tonight
from common.refusals import Refused
from rulesets.engine.log.operations import to_text
from rulesets.engine.outlooks.comparing import Effect, compare
from rulesets.engine.outlooks.outlook import look
from rulesets.engine.sheet import Audience
from rulesets.files import MISFITS, schema
from rulesets.files.logs import operations_in

# A log can set any fact, and these two are stored in columns of their own.
_LONGEST_NAME = 80
_LONGEST_FATE = 20
_IMPORTED = " (imported)"
_EARLIEST = datetime(1970, 1, 2, tzinfo=UTC)


def claimed_log(character: Character) -> list[schema.LogEntry]:
    """It is empty once it has been judged."""
    stored = ClaimedLog.objects.filter(character=character).first()
    return stored.unpack() if stored else []


def effect_of(log: list[schema.LogEntry], ledger: Ledger) -> Effect | None:
    """What a claimed log really does, whatever its words say. None if it does not fit the sheet."""
    before = ledger.look()
    if not before.complete:
        return None
    record = before.record
    try:
        after = look(replace(record, log=[*record.log, *operations_in(log)]))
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
        if is_log:
            _judge_log(character, gm, accept)
        elif accept:
            Grant.objects.create(character=character, by=gm, **claim["grant"])
        verdict = "accepted" if accept else "turned down"
        character.claims[place] = {"label": claim["label"], "verdict": verdict}
        try:
            advice = refresh_after_change(character, even_approved=not is_log)
        except MISFITS:
            raise Refused("That claim does not fit this sheet.") from None
        tell(character, EventKind.RULE, gm, f"{claim['label']}: {verdict}.", advice)


def _judge_log(character: Character, gm: User, accept: bool) -> None:
    if accept:
        log = claimed_log(character)
        if effect_of(log, Ledger(character)) is None:
            raise Refused("The log can be taken only by a finished sheet that it fits.")
        night = tonight(character.campaign)
        holder = Holder.objects.get(pk=character.pk)
        append([_entry(holder, gm, night, logged) for logged in log])
    ClaimedLog.objects.filter(character=character).delete()


def _entry(holder: Holder, gm: User, night: int, logged: schema.LogEntry) -> Entry:
    return Entry(
        campaign_id=holder.campaign_id,
        holder=holder,
        key=logged.key,
        outcome=logged.outcome,
        action=uuid4(),
        night=night,
        by=gm,
        at=_time_of(logged),
        audience=Audience[logged.audience.upper()],
        while_hidden=logged.hidden,
        text=logged.text.removesuffix(_IMPORTED) + _IMPORTED if logged.text else "",
        rolls=[{**roll.model_dump(), "how": "imported"} for roll in logged.rolls],
        changes=to_text(operations_in([logged])),
        # Such as the line that tells of an undo.
        undoable=bool(logged.key or logged.operations),
    )


def _time_of(logged: schema.LogEntry) -> datetime:
    """When the entry says that it was made. If that cannot be so, now."""
    now = timezone.now()
    try:
        at = datetime.fromisoformat(logged.at)
    except ValueError:
        return now
    if timezone.is_naive(at):
        at = at.replace(tzinfo=UTC)
    return at if _EARLIEST <= at <= now else now
