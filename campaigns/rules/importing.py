"""Proposing a table from a file, which is kept so that it can be read again in another way."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.utils import timezone

from campaigns.locking import keep_secret, writing_as_gm
from campaigns.models import Member, Proposal, TableUpload, Unplayable
from rulesets.engine.rulebook import Table
from rulesets.tables.exchange import imported_as, wanted_for
from rulesets.tables.formats.encodings import NeedsEncoding, Sample
from rulesets.tables.grid import BadTable
from rulesets.tables.guessing import lay_out
from rulesets.tables.layout import Choices
from rulesets.tables.notes import notes_of

from .reading_form import shown_reading
from .writes import KEPT_PROPOSALS, propose

KEPT_FOR = timedelta(days=1)


@dataclass
class Outcome:
    """A proposal, or else why there is none and how far the reading got."""

    proposal: Proposal | None = None
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    reading: dict[str, Any] = field(default_factory=dict)
    # If the GM must pick the file's encoding.
    samples: list[Sample] = field(default_factory=list)


def new_upload(member: Member, content: bytes | str) -> TableUpload:
    """One that is not stored yet."""
    stored = content.encode(errors="replace") if isinstance(content, str) else content
    return TableUpload(campaign=member.campaign, author=member.user, content=stored, pasted=isinstance(content, str))


def propose_import(member: Member, table: Table, upload: TableUpload, choices: Choices) -> Outcome:
    campaign = member.campaign
    default = campaign.game.rulebook.tables.get(table.key, table)
    try:
        layout = lay_out(upload.as_brought, wanted_for(table), choices)
    except NeedsEncoding as refusal:
        _keep(upload, member)
        return Outcome(faults=refusal.reasons, samples=refusal.samples)
    except BadTable as refusal:
        return Outcome(faults=refusal.reasons)
    _keep(upload, member)
    try:
        edited, notes = imported_as(layout, table, default, campaign.rules, choices.dropped, campaign.game.play.money)
    except BadTable as refusal:
        reading = shown_reading(upload.pk, layout, choices, table, default, refusal.reasons)
        return Outcome(faults=refusal.reasons, notes=notes_of(layout), reading=reading)
    reading = shown_reading(upload.pk, layout, choices, table, default)
    try:
        return Outcome(
            propose(campaign, member.user, f"{table.title} imported.", [edited], notes=notes, reading=reading)
        )
    except (Unplayable, BadTable) as refusal:
        return Outcome(faults=str(refusal).splitlines(), notes=notes, reading=reading)


def _keep(upload: TableUpload, member: Member) -> None:
    if upload.at:
        return
    with writing_as_gm(member.campaign, member.user) as member:
        keep_secret(member.campaign)
        upload.save()
        own = TableUpload.objects.filter(campaign=member.campaign, author=member.user)
        old_ids = list(own.order_by("-at").values_list("pk", flat=True)[KEPT_PROPOSALS:])
        own.filter(pk__in=old_ids).delete()


def forget_old_uploads() -> None:
    TableUpload.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
