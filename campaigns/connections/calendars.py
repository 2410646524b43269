"""Game night as a calendar that a member subscribes to."""

from datetime import UTC, timedelta

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.models import Member
from kinroll.web.requests import public_url

USUAL_LENGTH = timedelta(hours=3)


@login_not_required
def calendar(request: HttpRequest, code: str) -> HttpResponse:
    """A calendar's service fetches it with no login, so the code in its address is what lets it in."""
    # Imported here, since it would slow the start of every command.
    from icalendar import Calendar, Event

    campaign = get_object_or_404(Member.objects.present().select_related("campaign"), calendar_code=code).campaign
    nights = Calendar()
    nights.add("prodid", "-//Kinroll//Game night//EN")
    nights.add("version", "2.0")
    nights.add("x-wr-calname", campaign.name)
    if campaign.game_night and not campaign.archived:
        at = campaign.game_night_at
        start = at.astimezone(UTC) if at else campaign.game_night
        night = Event()
        night.add("uid", f"{campaign.pk}-{campaign.game_night}@kinroll")
        night.add("dtstamp", timezone.now())
        night.add("summary", f"Game night: {campaign.name}")
        night.add("dtstart", start)
        night.add("dtend", start + (USUAL_LENGTH if at else timedelta(days=1)))
        night.add("url", public_url(request, campaign.get_absolute_url()))
        if campaign.place:
            night.add("location", campaign.place)
        nights.add_component(night)
    return HttpResponse(
        nights.to_ical(), content_type="text/calendar; charset=utf-8", headers={"X-Robots-Tag": "noindex"}
    )
