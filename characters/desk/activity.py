"""All that has been done in a campaign: to the campaign itself, and to each of its characters."""

from typing import Any

from django.db.models import CharField, F, QuerySet, UUIDField, Value
from django.db.models.functions import Cast

from campaigns.models import Campaign
from characters.models import Event, EventKind

_COLUMNS = ("at", "by__username", "kind", "about", "about_id", "words")


def newest_first(campaign: Campaign) -> QuerySet[Any, Any]:
    """Both tables as one list, so that the database can page it. The campaign's own rows have no `kind`."""
    blank = Value("", CharField())
    no_character = Cast(Value(None), UUIDField())
    activities = campaign.activities.annotate(kind=blank, about=blank, about_id=no_character, words=F("text"))
    # A part of a union may have no order of its own.
    events = Event.objects.filter(character__campaign=campaign).order_by()
    events = events.annotate(kind=F("act"), about=F("character__name"), about_id=F("character"), words=F("detail"))
    return activities.values(*_COLUMNS).union(events.values(*_COLUMNS), all=True).order_by("-at")


def with_verb(row: dict[str, Any]) -> dict[str, Any]:
    verb = EventKind(row["kind"]).label if row["kind"] else ""
    return {**row, "verb": verb}
