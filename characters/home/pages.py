"""What a user's home page lists."""

from functools import cached_property

from django.db.models import Q, QuerySet

from accounts.models import User
from campaigns.models import Campaign
from characters.core.sheets import fresh
from characters.kin.pages import ProposedTie, proposals_to
from characters.models import Character, Entry, Event, State, Status
from rulesets.engine.sheet import Audience

MOST_NEWS = 30


class Home:
    def __init__(self, user: User) -> None:
        self.user = user
        memberships = user.memberships.present().select_related("campaign")
        self.memberships = list(memberships.order_by("campaign__archived", "id"))
        active = [member for member in self.memberships if not member.campaign.archived]
        self.running = [member.campaign for member in active if member.is_gm]
        self.playing_in = [member.campaign for member in active if not member.is_gm]

    @cached_property
    def mine(self) -> list[Character]:
        owned = _characters().filter(owner=self.user).exclude(state=State.ABANDONED)
        return [fresh(character) for character in owned]

    @cached_property
    def unbegun(self) -> list[Campaign]:
        """The campaigns in which the user plays, but has no character."""
        begun = {character.campaign_id for character in self.mine}
        return [campaign for campaign in self.playing_in if campaign.pk not in begun]

    @cached_property
    def proposals(self) -> list[ProposedTie]:
        return proposals_to(self.mine)

    @cached_property
    def to_review(self) -> QuerySet[Character]:
        submitted = _characters().filter(campaign__in=self.running, state=State.SUBMITTED, shelved=False)
        return submitted.order_by("touched_at")

    @cached_property
    def to_decide(self) -> QuerySet[Entry]:
        waiting = Entry.objects.filter(campaign__in=self.running, status=Status.WAITING)
        return waiting.exclude(text="").select_related("character")

    @cached_property
    def news(self) -> QuerySet[Event]:
        as_player = Q(unread_by=Audience.OWNER, character__owner=self.user)
        as_gm = Q(unread_by=Audience.GM, character__campaign__in=self.running)
        unread = Event.objects.filter(as_player | as_gm).exclude(by=self.user).order_by("-id")
        return unread.select_related("by", "character__campaign").defer("character__derived")[:MOST_NEWS]


def _characters() -> QuerySet[Character]:
    return Character.objects.select_related("campaign", "owner").defer("derived")
