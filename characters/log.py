"""The play log as one member may read it."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.models import Member
from rulesets.engine.sheet import Audience

from .models import Entry
from .writes.play import may_undo


def readable(member: Member) -> QuerySet[Entry]:
    """Newest first."""
    entries = Entry.objects.filter(campaign=member.campaign_id).exclude(text="").order_by("-id")
    if not member.is_gm:
        public = Q(audience=Audience.PARTY) & (Q(character=None) | Q(character__hidden=False))
        entries = entries.filter(public | Q(audience__lte=Audience.OWNER, character__owner=member.user_id))
    own = [field.name for field in Entry._meta.concrete_fields if field.name != "changes"]
    return entries.select_related("by", "character").only(*own, "by__username", "character__name")


def shown(member: Member, entries: Iterable[Entry]) -> list[tuple[Entry, bool]]:
    return [(entry, may_undo(member, entry) and not member.gone) for entry in entries]


def by_night(member: Member, entries: Iterable[Entry], newest: bool) -> list[dict[str, Any]]:
    campaign = member.campaign
    groups = {number: list(run) for number, run in groupby(entries, lambda entry: entry.night)}
    latest = campaign.nights.values_list("number", flat=True)[:1] if newest else []
    nights = {night.number: night for night in campaign.nights.filter(number__in=[*groups, *latest])}
    names = {str(pk): name for pk, name in campaign.characters.filter(hidden=False).values_list("pk", "name")}
    return [
        {
            "night": (night := nights.get(number)),
            "present": [names[pk] for pk in night.present if pk in names] if night else [],
            "entries": shown(member, groups.get(number, [])),
        }
        for number in sorted({*groups, *nights}, reverse=True)
    ]
