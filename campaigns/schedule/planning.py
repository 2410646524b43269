"""Keeping a campaign's calendar in step with its schedule. The caller holds the campaign's lock."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice, takewhile
from typing import Any

from dateutil import rrule
from dateutil.relativedelta import relativedelta
from django.utils import timezone

from campaigns.models import CalendarEvent, Campaign, Repeats, moment_of

# How many of the nights that repeat are in the calendar.
NIGHTS_AHEAD = 12
_WEEKS_APART = {Repeats.WEEKLY: 1, Repeats.FORTNIGHTLY: 2, Repeats.THREE_WEEKLY: 3, Repeats.FOUR_WEEKLY: 4}


def dates_of(campaign: Campaign) -> Iterator[date]:
    """Every day that its schedule gives, from the first."""
    first = campaign.game_night
    if not first or campaign.archived:
        return
    yield first
    if campaign.repeats in _WEEKS_APART:
        weeks = _WEEKS_APART[Repeats(campaign.repeats)]
        later = rrule.rrule(rrule.WEEKLY, first + timedelta(weeks=weeks), interval=weeks)
    elif campaign.repeats:
        week = (first.day + 6) // 7
        # Most months have no fifth Friday.
        week = -1 if campaign.repeats == Repeats.MONTHS_END or week == 5 else week
        next_month = first + relativedelta(months=1, day=1)
        later = rrule.rrule(rrule.MONTHLY, next_month, byweekday=rrule.weekday(first.weekday(), week))
    else:
        return
    yield from (moment.date() for moment in later)


def dates_ahead(campaign: Campaign) -> list[date]:
    """Those that its calendar should hold. A single night counts even if it is past."""
    today = campaign.today
    return list(islice((day for day in dates_of(campaign) if day >= today or not campaign.repeats), NIGHTS_AHEAD))


def update_calendar(campaign: Campaign) -> None:
    wanted = dates_ahead(campaign)
    scheduled = set(takewhile(lambda day: day <= wanted[-1], dates_of(campaign))) if wanted else set()
    events = list(campaign.calendar_events.all())
    by_due = {event.due: event for event in sorted(events, key=lambda event: event.is_listed)}
    coming = [event for event in events if event.is_listed and not event.has_begun]
    # Only a night that is still to come can move to another date. After one that has begun, a new date is a new night.
    spare = [event for event in coming if event.due not in scheduled]
    for day in wanted:
        event = by_due.get(day)
        if event and (event.moved or event.skipped):
            if not event.is_over:
                revise(event, name=campaign.name, cancelled=event.skipped)
        elif spare and not (event and not event.cancelled):
            revise(spare.pop(0), **as_scheduled(campaign, day))
        elif not event:
            campaign.calendar_events.create(**as_scheduled(campaign, day))
        elif event.cancelled or event.at != as_scheduled(campaign, day)["at"] or not event.is_over:
            # A night that is over keeps the name and the place that it had.
            revise(event, **as_scheduled(campaign, day))
    for event in spare:
        revise(event, cancelled=True, skipped=False)


def as_scheduled(campaign: Campaign, day: date) -> dict[str, Any]:
    at = moment_of(day, campaign.game_time, campaign.zone)
    details = {"due": day, "day": day, "at": at, "name": campaign.name, "place": campaign.place}
    return details | {"moved": False, "skipped": False, "cancelled": False}


def revise(event: CalendarEvent, **details: Any) -> bool:
    """Returns whether anything changed. Whoever could come on one day must be asked again for another."""
    if all(getattr(event, name) == value for name, value in details.items()):
        return False
    if details.get("day", event.day) != event.day:
        event.replies.update(answer="")
    for name, value in details.items():
        setattr(event, name, value)
    event.sequence += 1
    event.modified_at = timezone.now()
    event.save()
    return True
