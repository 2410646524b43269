"""Moving or skipping one night, saying whether one is coming, and keeping repeating nights in the calendar."""

from datetime import date, time

from django.db.models import Count, F, Q
from django.urls import reverse
from django.utils import timezone

from campaigns.chat.writes import drop_reminder
from campaigns.feed.writes import post
from campaigns.locking import keep_secret, writing, writing_as_gm, writing_as_member
from campaigns.models import Answer, CalendarEvent, Campaign, EventKind, Member, moment_of
from common.refusals import Refused
from rulesets.engine.sheet import Audience

from .planning import NIGHTS_AHEAD, as_scheduled, revise, update_calendar


def reply(member: Member, event_id: int, day: date, answer: Answer) -> None:
    """`day` is the one that they were asked about."""
    with writing_as_member(member.campaign, member.user) as member:
        event = _coming(member.campaign, event_id)
        if event.skipped or event.day != day:
            raise Refused("That night has been moved or skipped since you opened this page. Reload it.")
        event.replies.get_or_create(member=member)
        changed = event.replies.filter(member=member).exclude(answer=answer)
        changed.update(answer=answer, sequence=F("sequence") + 1, modified_at=timezone.now())


def move(member: Member, event_id: int, day: date, at: time | None, place: str) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        event = _coming(campaign, event_id)
        if day < campaign.today:
            raise Refused("That day has passed.")
        if campaign.calendar_events.filter(day=day, cancelled=False).exclude(pk=event_id).exists():
            raise Refused("There is a game night on that day already.")
        was = _in_words(event.day)
        if not campaign.repeats:
            campaign.game_night, campaign.game_time, campaign.place = day, at, place
            campaign.save(update_fields=["game_night", "game_time", "place"])
        usual = as_scheduled(campaign, event.due if campaign.repeats else day)
        details = usual | {"day": day, "at": moment_of(day, at, campaign.zone), "place": place}
        if revise(event, **details | {"moved": details != usual}):
            when = _in_words(day) + (f" at {event.local_at:%H:%M %Z}" if event.at else "")
            _tell_everyone(member, f"moved the game night of {was} to {when}" + (place and f", {place}"))


def set_skipped(member: Member, event_id: int, skipped: bool) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        event = _coming(member.campaign, event_id)
        usual = {} if event.moved else as_scheduled(member.campaign, event.due)
        if event.skipped != skipped:
            revise(event, **usual | {"skipped": skipped, "cancelled": skipped})
            deed = "called off" if skipped else "put back"
            _tell_everyone(member, f"{deed} the game night of {_in_words(event.day)}")


def _coming(campaign: Campaign, event_id: int) -> CalendarEvent:
    event = campaign.calendar_events.filter(pk=event_id).first()
    if not (event and event.is_listed) or event.is_past:
        raise Refused("That night is no longer to come.")
    return event


def _in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def _tell_everyone(gm: Member, deed: str) -> None:
    campaign = gm.campaign
    drop_reminder(campaign)
    link = reverse("schedule", args=[campaign.pk])
    for told in campaign.members.present().exclude(pk=gm.pk).values_list("user", flat=True):
        post(campaign, EventKind.CAMPAIGN, gm.user, text=deed, told_id=told, audience=Audience.GM, link=link)


def extend_schedules() -> None:
    """Add a night to the calendar for each one that has passed."""
    ahead = Q(calendar_events__due__gte=timezone.now().date()) & (
        Q(calendar_events__cancelled=False) | Q(calendar_events__skipped=True)
    )
    repeating = Campaign.objects.filter(archived=False).exclude(repeats="").exclude(game_night=None)
    # Tonight's is yesterday's in some zones.
    for short in repeating.alias(ahead=Count("calendar_events", filter=ahead)).filter(ahead__lt=NIGHTS_AHEAD - 1):
        with writing(short, even_archived=True) as campaign:
            keep_secret(campaign)
            update_calendar(campaign)
