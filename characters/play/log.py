"""The play log as one member may read it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.models import Member
from characters.core.access import Visit
from characters.models import Entry, Night, Status
from rulesets.engine.questions import tidy_line
from rulesets.engine.sheet import Audience
from rulesets.engine.words import for_search

from .recording import tonight
from .waiting import caution, why_stale

LONGEST_QUERY = 200
MOST_TERMS = 8
# Building whole users and characters would take longer than all the rest of reading a log.
_SHOWN_FIELDS = (
    *("campaign", "action", "part", "key", "total", "outcome", "then", "night", "at", "audience", "text", "rolls"),
    *(
        "status",
        "undoable",
        "while_hidden",
        "by__username",
        "by__guest_name",
        "holder__campaign",
        "holder__kind",
        "holder__name",
    ),
    *(f"holder__character__{field}" for field in ("name", "owner", "seat", "state", "hidden", "shelved", "fate")),
)


class ShownEntry(NamedTuple):
    entry: Entry
    undoable: bool
    # For the GM, of a request: why it cannot be approved, and what else to know first.
    stale: str = ""
    caution: str = ""


@dataclass
class ShownNight:
    # None for the entries from before the first.
    night: Night | None
    present: list[str]
    entries: list[ShownEntry]


def readable(member: Member) -> QuerySet[Entry]:
    """The entries that this member may read, newest first."""
    entries = Entry.objects.filter(campaign=member.campaign_id).exclude(text="").order_by("-id")
    if not member.is_gm:
        public = Q(audience=Audience.PARTY) & (Q(holder__character=None) | Q(holder__character__hidden=False))
        own = Q(audience__lte=Audience.OWNER, holder__character__owner=member.user_id)
        entries = entries.filter(public | own, while_hidden=False)
    return entries.select_related("by", "holder__character").only(*_SHOWN_FIELDS)


def terms_of(query: str) -> list[str]:
    """The words of a search."""
    return for_search(tidy_line(query[:LONGEST_QUERY]).replace('"', " ")).split()[:MOST_TERMS]


def with_words(entries: QuerySet[Entry], terms: Iterable[str]) -> QuerySet[Entry]:
    return entries.filter(*(Q(words__contains=term) for term in terms))


def readable_among(member: Member, entries: Iterable[Entry]) -> list[Entry]:
    """The same of entries that are at hand, in their own order."""

    def may_read(entry: Entry) -> bool:
        character = entry.character
        if member.is_gm or entry.while_hidden:
            return member.is_gm
        if character and character.owner_id == member.user_id:
            return entry.audience <= Audience.OWNER
        return entry.audience == Audience.PARTY and not (character and character.hidden)

    return [entry for entry in entries if entry.text and may_read(entry)]


def readable_of(visit: Visit) -> QuerySet[Entry]:
    """The same for one character and one of its insiders. It needs no join, so a long log is counted quickly."""
    entries = visit.character.entries.exclude(text="").filter(audience__lte=visit.audience)
    if not visit.member.is_gm:
        entries = entries.filter(while_hidden=False)
    return (
        entries.select_related("by")
        .prefetch_related("holder__character")
        .defer("changes", "answers", "words")
        .order_by("-id")
    )


def may_undo(member: Member, entry: Entry) -> bool:
    """Whether the action that this entry leads is the member's to undo, if nothing has happened since."""
    if not (member.may_write and entry.undoable and entry.status in (Status.DONE, Status.WAITING)):
        return False
    if member.is_gm:
        return True
    if entry.key == Entry.LINE:
        return entry.by_id == member.user_id
    character = entry.character
    still_theirs = character is not None and character.owner_id == member.user_id and not character.shelved
    # A player who could take back dice could roll until they liked them.
    return still_theirs and entry.by_id == member.user_id and entry.part == 0 and not entry.rolls


def rolled_since(member: Member, entry_id: int) -> dict[UUID, int]:
    """For each of a player's characters, the id of its latest roll after an entry. A secret roll does not count.

    Such a roll ends their right to undo, or they could buy a bonus, use it, and take it back.
    """
    later = readable(member).filter(pk__gt=entry_id, status=Status.DONE, holder__character__owner=member.user_id)
    return dict(later.exclude(rolls=[]).order_by("id").values_list("holder", "id"))


def shown(member: Member, entries: Iterable[Entry]) -> list[ShownEntry]:
    entries = list(entries)
    undoable = [entry for entry in entries if may_undo(member, entry)]
    if undoable and not member.is_gm:
        latest_rolls = rolled_since(member, min(entry.pk for entry in undoable))
        undoable = [
            entry
            for entry in undoable
            if entry.status == Status.WAITING or entry.pk > latest_rolls.get(entry.holder_id, 0)
        ]
    return [_shown(member, entry, entry in undoable) for entry in entries]


def _shown(member: Member, entry: Entry, undoable: bool) -> ShownEntry:
    if member.is_gm and entry.status == Status.WAITING and entry.character:
        return ShownEntry(entry, undoable, why_stale(member.campaign, entry), caution(entry.character))
    return ShownEntry(entry, undoable)


def by_night(member: Member, entries: Iterable[Entry], with_latest: bool = False) -> list[ShownNight]:
    """The entries under their nights, newest first. `with_latest` lists the latest night even if it has none."""
    campaign = member.campaign
    entries_by_night: dict[int, list[ShownEntry]] = {}
    for row in shown(member, entries):
        entries_by_night.setdefault(row.entry.night, []).append(row)
    latest = tonight(campaign) if with_latest else 0
    if latest:
        entries_by_night.setdefault(latest, [])
    with_pages = campaign.nights.select_related("page").only(
        "campaign", "number", "present", "at", "page__campaign", "page__title", "page__night"
    )
    nights = {night.number: night for night in with_pages.filter(number__in=entries_by_night)}
    names = {str(pk): name for pk, name in campaign.characters.filter(hidden=False).values_list("pk", "name")}
    shown_nights = []
    for number in sorted(entries_by_night, reverse=True):
        night = nights.get(number)
        present = [names[pk] for pk in night.present if pk in names] if night else []
        shown_nights.append(ShownNight(night, present, entries_by_night[number]))
    return shown_nights
