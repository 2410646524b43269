"""What a user's home page lists."""

from functools import cached_property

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
    def moves(self) -> list[Move]:
        return Moves(member.campaign for member in self.memberships).of(*self.memberships)

    @cached_property
    def news(self) -> list[FeedItem]:
        unread = news.unread(*self.memberships).select_related("by", "campaign", "character__owner")
        items = list(unread.defer("character__derived")[:MOST_NEWS])
        read_usernames([item.campaign for item in items])
        return items
