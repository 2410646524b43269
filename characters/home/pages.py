"""What a user's home page lists."""

from functools import cached_property

from django.db.models import QuerySet

from accounts.models import User
from campaigns.feed import news
from campaigns.models import FeedItem, Member
from characters.core.sheets import fresh
from characters.models import Character, State
from characters.moves.listing import Move, waiting_for

MOST_NEWS = 30


class Home:
    def __init__(self, user: User) -> None:
        self.user = user
        # One who was removed is told so. One who left needs no telling.
        memberships = user.memberships.exclude(gone=Member.LEFT).select_related("campaign", "user")
        self.memberships = list(memberships.order_by("gone", "campaign__archived", "id"))

    @cached_property
    def mine(self) -> list[Character]:
        owned = Character.objects.filter(owner=self.user).exclude(state=State.ABANDONED)
        return [fresh(character) for character in owned.select_related("campaign", "owner").defer("derived")]

    @cached_property
    def moves(self) -> list[Move]:
        return [move for member in self.memberships for move in waiting_for(member)]

    @cached_property
    def news(self) -> QuerySet[FeedItem]:
        unread = news.unread(*self.memberships).select_related("by", "campaign", "character__owner")
        return unread.defer("character__derived")[:MOST_NEWS]
