"""The play log as one member may read it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaigns.models import Member
from characters.models import Entry, Night
from rulesets.engine.sheet import Audience

from .entries import tonight
from .writes import may_undo


class ShownEntry(NamedTuple):
    entry: Entry
    undoable: bool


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
        public = Q(audience=Audience.PARTY) & (Q(character=None) | Q(character__hidden=False))
        own = Q(audience__lte=Audience.OWNER, character__owner=member.user_id)
        entries = entries.filter(public | own)
    return entries.select_related("by", "character").defer("changes", "character__derived", "character__claims")


def shown(member: Member, entries: Iterable[Entry]) -> list[ShownEntry]:
    return [ShownEntry(entry, undoable=not member.gone and may_undo(member, entry)) for entry in entries]


def by_night(member: Member, entries: Iterable[Entry], with_latest: bool = False) -> list[ShownNight]:
    """The entries under their nights, newest first. `with_latest` lists the latest night even if it has none."""
    campaign = member.campaign
    entries_by_night: dict[int, list[Entry]] = {}
    for entry in entries:
        entries_by_night.setdefault(entry.night, []).append(entry)
    latest = tonight(campaign) if with_latest else 0
    if latest:
        entries_by_night.setdefault(latest, [])
    nights = {night.number: night for night in campaign.nights.filter(number__in=entries_by_night)}
    names = {str(pk): name for pk, name in campaign.characters.filter(hidden=False).values_list("pk", "name")}
    shown_nights = []
    for number in sorted(entries_by_night, reverse=True):
        night = nights.get(number)
        present = [names[pk] for pk in night.present if pk in names] if night else []
        shown_nights.append(ShownNight(night, present, shown(member, entries_by_night[number])))
    return shown_nights
