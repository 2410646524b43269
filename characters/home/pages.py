"""What a user's home page lists."""

from datetime import timedelta
from functools import cached_property

from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.feed import news
from campaigns.models import FeedItem, Member, read_usernames
from characters.core.sheets import fresh
from characters.models import Character, State
from characters.moves.listing import Move, Moves

MOST_NEWS = 30


class Home:
    def __init__(self, user: User) -> None:
        self.user = user
        # One who was removed is told so. One who left needs no telling.
        memberships = user.memberships.exclude(gone=Member.LEFT).order_by("gone", "campaign__archived", "id")
        self.memberships = list(memberships.select_related("campaign__ruleset", "campaign__revision", "user"))

    @cached_property
    def mine(self) -> list[Character]:
        owned = Character.objects.filter(owner=self.user).exclude(state=State.ABANDONED)
        return [fresh(character) for character in owned.select_related("campaign", "owner").defer("derived")]

    @cached_property
    def next_game(self) -> Member | None:
        """A night counts until the day after, since it may be earlier where it is played."""
        earliest = timezone.now().date() - timedelta(days=1)
        playing = [member for member in self.memberships if not (member.gone or member.campaign.archived)]
        coming = {member: night for member in playing if (night := member.campaign.game_night) and night >= earliest}
        return min(coming, key=lambda member: coming[member], default=None)

    @property
    def way_to_next_game(self) -> str:
        assert self.next_game
        campaign = self.next_game.campaign
        if self.next_game.is_gm:
            return reverse("screen", args=[campaign.pk])
        playing = (each for each in self.mine if each.campaign_id == campaign.pk and each.in_play and not each.fate)
        return next(playing, campaign).get_absolute_url()

    @cached_property
    def moves(self) -> list[Move]:
        return Moves(member.campaign for member in self.memberships).of(*self.memberships)

    @cached_property
    def news(self) -> list[FeedItem]:
        unread = news.unread(*self.memberships).select_related("by", "campaign", "character__owner")
        items = list(unread.defer("character__derived")[:MOST_NEWS])
        read_usernames([item.campaign for item in items])
        return items
