"""Game night as a calendar that a member subscribes to."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.models import Answer, CalendarEvent, Member, Reply
from common.requests import public_url


@login_not_required
def calendar(request: HttpRequest, code: str) -> HttpResponse:
    """A calendar's service fetches it with no login, so the code in its address is what lets it in."""
    # Imported here, since it would slow the start of every command.
    from icalendar import Calendar

    member = get_object_or_404(Member.objects.present().select_related("campaign"), calendar_code=code)
    campaign = member.campaign
    replies = {reply.event_id: reply for reply in member.replies.all()}
    nights = Calendar()
    nights.add("prodid", "-//Kinroll//Game night//EN")
    nights.add("version", "2.0")
    nights.add("x-wr-calname", campaign.name)
    url = public_url(request, campaign.get_absolute_url())
    events = [_event(night, replies.get(night.pk), url) for night in campaign.calendar_events.all()]
    # RFC 5545 wants at least one component, and a time zone is one that no calendar shows.
    for component in events or [_utc()]:
        nights.add_component(component)
    return HttpResponse(
        nights.to_ical(), content_type="text/calendar; charset=utf-8", headers={"X-Robots-Tag": "noindex"}
    )


def _event(night: CalendarEvent, reply: Reply | None, url: str) -> Any:
    from icalendar import Event

    answer = reply.answer if reply else ""
    modified_at = max(night.modified_at, reply.modified_at) if reply else night.modified_at
    event = Event()
    event.add("uid", night.uid)
    event.add("sequence", night.sequence + (reply.sequence if reply else 0))
    # In a calendar that has no METHOD, these two mean the same.
    event.add("dtstamp", modified_at)
    event.add("last-modified", modified_at)
    event.add("status", "CANCELLED" if night.cancelled else "TENTATIVE" if answer == Answer.MAYBE else "CONFIRMED")
    event.add("summary", f"{night} (you said no)" if answer == Answer.NO else str(night))
    if answer == Answer.NO:
        # It leaves their time free.
        event.add("transp", "TRANSPARENT")
    event.add("dtstart", night.at or night.day)
    event.add("dtend", night.end)
    event.add("url", url)
    if night.place:
        event.add("location", night.place)
    return event


def _utc() -> Any:
    from icalendar import Timezone, TimezoneStandard

    always = TimezoneStandard()
    always.add("dtstart", datetime(1970, 1, 1))
    always.add("tzoffsetfrom", timedelta())
    always.add("tzoffsetto", timedelta())
    zone = Timezone()
    zone.add("tzid", "UTC")
    zone.add_component(always)
    return zone
