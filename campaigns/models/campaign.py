"""Campaigns, and their members and invites."""

import secrets
from collections.abc import Collection
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from rulesets.engine.game import Game
from rulesets.engine.house.variants import game_under
from rulesets.engine.rulebook import Rulebook
from rulesets.models import Ruleset
from rulesets.registry import game_of, is_installed

if TYPE_CHECKING:
    from .rules import Revision
    from .schedule import CalendarEvent

NAME_LIMIT = 80
BRIEFING_LIMIT = 10_000
PLACE_LIMIT = 200
INVITE_LASTS = timedelta(days=14)


class Repeats(models.TextChoices):
    NEVER = "", "Not at all"
    WEEKLY = "weekly", "Every week"
    FORTNIGHTLY = "fortnightly", "Every two weeks"
    THREE_WEEKLY = "three-weekly", "Every three weeks"
    FOUR_WEEKLY = "four-weekly", "Every four weeks"
    MONTHLY = "monthly", "Every month, such as on the second Friday"
    MONTHS_END = "months-end", "Every month, such as on the last Friday"


class Campaign(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    token = models.UUIDField(unique=True, default=uuid4)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT)
    # The title of its game, if that is written in a file.
    own_title = models.CharField(max_length=100, blank=True, default="")
    owner = models.ForeignKey(User, models.PROTECT, related_name="+")
    name = models.CharField(max_length=NAME_LIMIT)
    briefing = models.TextField(blank=True)
    typed_dice = models.BooleanField(default=False)
    typed_play_dice = models.BooleanField(default=False)
    approve_advancement = models.BooleanField(default=False)
    allow_imports = models.BooleanField(default=False)
    sheets_need_approval = models.BooleanField(default=True)
    max_attempts = models.PositiveSmallIntegerField(null=True)
    # The first of them, if they repeat.
    game_night = models.DateField(null=True)
    repeats = models.CharField(max_length=20, choices=Repeats, blank=True, default="")
    # By the clocks of `time_zone`, which is set whenever this is.
    game_time = models.TimeField(null=True)
    time_zone = models.CharField(max_length=60, blank=True, default="")
    place = models.CharField(max_length=PLACE_LIMIT, blank=True, default="")
    # In the game's world, if it keeps one.
    year = models.IntegerField(null=True)
    # Counts the changes to the tree and the year that players may know of. While it is 0, no page need ask for either.
    family_writes = models.PositiveBigIntegerField(default=0)
    # Blank for its game's own.
    look = models.CharField(max_length=20, blank=True, default="")
    # What is posted to its Discord channel. It is here so that a write learns it with no further query.
    chat_topics = models.JSONField(default=list)
    # In the link that seats guests. Null, not blank, while there is none, so that the codes can be unique.
    guest_code = models.CharField(max_length=40, null=True, unique=True)  # noqa: DJ001
    guest_code_lapses = models.DateTimeField(null=True)
    archived = models.BooleanField(default=False)
    # Null only inside the transaction that creates the campaign.
    revision = models.ForeignKey("Revision", models.PROTECT, null=True, related_name="+")
    # Counts the writes, so that a page can ask cheaply whether anything has changed.
    pulse = models.PositiveBigIntegerField(default=0)
    # How many of them only GMs may know of.
    secret_writes = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.pk])

    @property
    def game(self) -> Game[Any]:
        return self.game_under(self.rules)

    def game_under(self, rules: Rulebook) -> Game[Any]:
        return game_under(game_of(self.ruleset_id), rules)

    @property
    def game_title(self) -> str:
        """It needs no rules to be read, so a list of campaigns can show it."""
        if self.game_is_missing:
            return self.ruleset.title
        return self.own_title or game_of(self.ruleset_id).title

    @property
    def takes_guests(self) -> bool:
        is_open = self.guest_code and self.guest_code_lapses and self.guest_code_lapses > timezone.now()
        return bool(is_open and not (self.archived or self.game_is_missing))

    @property
    def shown_look(self) -> str:
        return self.look or ("" if self.game_is_missing else self.game.look)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    @property
    def today(self) -> date:
        return timezone.now().astimezone(self.zone).date()

    @cached_property
    def next_night(self) -> "CalendarEvent | None":
        if not self.game_night:
            return None
        lately = self.calendar_events.filter(cancelled=False, day__gte=self.today - timedelta(days=1))
        return next((event for event in lately[:3] if not event.is_past), None)

    @property
    def edition(self) -> int:
        return game_of(self.ruleset_id).edition

    @property
    def game_is_missing(self) -> bool:
        return not is_installed(self.ruleset_id)

    @property
    def why_unplayable(self) -> str:
        return (
            f"This campaign’s game, {self.game_title}, is not installed here. Its sheets can be read, but nothing can "
            f"change until the site’s admin installs the package that has the game “{self.ruleset_id}”."
        )

    @property
    def current(self) -> "Revision":
        assert self.revision
        return self.revision

    @property
    def rules(self) -> Rulebook:
        return self.current.rules

    @cached_property
    def usernames(self) -> dict[int, str]:
        """The name of everyone who has been a member, by their user's id."""
        return {member.user_id: str(member) for member in self.members.select_related("user")}


class MemberQuerySet(models.QuerySet["Member"]):
    def present(self) -> "MemberQuerySet":
        return self.filter(gone="")


class Member(models.Model):
    """A user's place in a campaign. The row stays when they go, so that they can still read their own characters."""

    # The values of `gone`, which is blank while they are present.
    LEFT = "left"
    REMOVED = "removed"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="members")
    user = models.ForeignKey(User, models.PROTECT, related_name="memberships")
    is_gm = models.BooleanField(default=False)
    joined_at = models.DateTimeField(auto_now_add=True)
    gone = models.CharField(max_length=10, blank=True)
    # The pulse up to which they have read all their news.
    read_to = models.PositiveBigIntegerField(default=0)
    # The same for what has been mailed to them.
    mailed_to = models.PositiveBigIntegerField(default=0)
    # In the address of their calendar, once they have asked for one.
    calendar_code = models.CharField(max_length=40, null=True, unique=True)  # noqa: DJ001
    # In the link that moves a guest's place to another browser.
    move_code = models.CharField(max_length=40, null=True, unique=True)  # noqa: DJ001
    move_code_lapses = models.DateTimeField(null=True)

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["joined_at", "id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_membership")]

    def __str__(self) -> str:
        return str(self.user)

    @property
    def pulse(self) -> int:
        """A count of the writes that this member may know of."""
        campaign = self.campaign
        return campaign.pulse if self.is_gm else campaign.pulse - campaign.secret_writes

    @property
    def may_write(self) -> bool:
        return not (self.gone or self.campaign.archived or self.campaign.game_is_missing)


def read_usernames(campaigns: Collection[Campaign]) -> None:
    """Fill in the `usernames` of all these campaigns with one query."""
    members = list(Member.objects.filter(campaign__in=campaigns).select_related("user"))
    for campaign in campaigns:
        campaign.usernames = {member.user_id: str(member) for member in members if member.campaign_id == campaign.pk}


def invite_code() -> str:
    return secrets.token_hex(12)


class Invite(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="invites")
    code = models.CharField(max_length=40, unique=True, default=invite_code)
    created_at = models.DateTimeField(auto_now_add=True)
    revoked_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign"], condition=models.Q(revoked_at=None), name="one_live_invite")
        ]

    def __str__(self) -> str:
        return f"Invite to {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.code])

    @property
    def lapses_at(self) -> datetime:
        return self.created_at + INVITE_LASTS

    @property
    def has_lapsed(self) -> bool:
        return self.lapses_at <= timezone.now()
