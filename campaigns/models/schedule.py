"""The game nights in a campaign's calendar, and who is coming to each."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from .campaign import NAME_LIMIT, PLACE_LIMIT, Campaign, Member
from .connections import event_uid

# A game that runs late is still tonight's.
_LONGEST_NIGHT = timedelta(hours=8)


class CalendarEvent(models.Model):
    """A game night, as its members' calendars know it."""

    USUAL_LENGTH = timedelta(hours=3)

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="calendar_events")
    uid = models.CharField(max_length=80, default=event_uid)
    # The day that the campaign's schedule gives it, even if it has been moved.
    due = models.DateField()
    day = models.DateField()
    # Null if it has only a date.
    at = models.DateTimeField(null=True)
    name = models.CharField(max_length=NAME_LIMIT)
    place = models.CharField(max_length=PLACE_LIMIT, blank=True)
    # A GM has done so to this night alone, so it no longer follows the schedule.
    moved = models.BooleanField(default=False)
    skipped = models.BooleanField(default=False)
    # Skipped, or no longer in the schedule.
    cancelled = models.BooleanField(default=False)
    # A calendar takes a change only if these have moved.
    sequence = models.PositiveIntegerField(default=0)
    modified_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["day", "id"]

    def __str__(self) -> str:
        return f"Game night: {self.name}"

    @property
    def end(self) -> date:
        return self.at + self.USUAL_LENGTH if self.at else self.day + timedelta(days=1)

    @property
    def local_at(self) -> datetime | None:
        """By the GM's clock."""
        return self.at and self.at.astimezone(self.campaign.zone)

    @property
    def start(self) -> datetime:
        """Noon, if it has only a date."""
        return self.at or datetime.combine(self.day, time(12), self.campaign.zone)

    @property
    def is_listed(self) -> bool:
        return self.skipped or not self.cancelled

    @property
    def has_begun(self) -> bool:
        return self.at <= timezone.now() if self.at else self.day <= self.campaign.today

    @property
    def is_over(self) -> bool:
        return self.end <= (timezone.now() if self.at else self.campaign.today)

    @property
    def is_past(self) -> bool:
        """Whether it is too long ago to be called the next."""
        return self.at + _LONGEST_NIGHT <= timezone.now() if self.at else self.day < self.campaign.today


def moment_of(day: date, at: time | None, zone: ZoneInfo) -> datetime | None:
    return None if at is None else datetime.combine(day, at, zone).astimezone(UTC)


def read_next_nights(campaigns: Collection[Campaign]) -> None:
    """Fill in the `next_night` of all these campaigns with one query."""
    planned = [campaign for campaign in campaigns if campaign.game_night]
    lately = timezone.now().date() - timedelta(days=2)
    events = list(CalendarEvent.objects.filter(campaign__in=planned, cancelled=False, day__gte=lately))
    for campaign in campaigns:
        own = [event for event in events if event.campaign_id == campaign.pk]
        for event in own:
            event.campaign = campaign
        campaign.next_night = next((event for event in own if not event.is_past), None)


class Answer(models.TextChoices):
    YES = "yes", "Yes"
    MAYBE = "maybe", "Maybe"
    NO = "no", "No"


class Reply(models.Model):
    """Whether a member is coming to a night."""

    event = models.ForeignKey(CalendarEvent, models.PROTECT, related_name="replies")
    member = models.ForeignKey(Member, models.PROTECT, related_name="replies")
    # Blank once the night has moved to another day.
    answer = models.CharField(max_length=10, choices=Answer, blank=True)
    # The member's own calendar shows it, so it counts its changes too.
    sequence = models.PositiveIntegerField(default=0)
    modified_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "replies"
        constraints = [models.UniqueConstraint(fields=["event", "member"], name="one_reply_a_night")]

    def __str__(self) -> str:
        return f"{self.member}: {self.answer}"
