"""Keeping a campaign's calendar in step with its next game night."""

from datetime import UTC
from typing import Any
from zoneinfo import ZoneInfo

from django.utils import timezone

from campaigns.models import CalendarEvent, Campaign


def update_calendar(campaign: Campaign) -> None:
    """The caller holds the campaign's lock, and has changed its details or archived it."""
    now = timezone.now().astimezone(ZoneInfo(campaign.time_zone or "UTC"))
    day = None if campaign.archived else campaign.game_night
    events = list(campaign.calendar_events.all())
    standing = [event for event in events if not event.cancelled]
    coming = next((event for event in standing if not event.has_begun(now)), None)
    # Only a night that is still to come can move to another date. After one that has begun, a new date is a new night.
    event = next((event for event in standing if event.day == day), coming) if day else None
    if coming and coming is not event:
        _revise(coming, cancelled=True)
    if not day:
        return
    at = campaign.game_night_at.astimezone(UTC) if campaign.game_night_at else None
    details = {"day": day, "at": at, "name": campaign.name, "place": campaign.place, "cancelled": False}
    event = event or next((event for event in events if event.day == day), None)
    if not event:
        campaign.calendar_events.create(**details)
    elif event.cancelled or event.at != at or not event.is_over(now):
        # A night that is over keeps the name and the place that it had.
        _revise(event, **details)


def _revise(event: CalendarEvent, **details: Any) -> None:
    if any(getattr(event, name) != value for name, value in details.items()):
        CalendarEvent.objects.filter(pk=event.pk).update(
            **details, sequence=event.sequence + 1, modified_at=timezone.now()
        )
