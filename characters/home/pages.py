"""What a user's home page lists."""

from functools import cached_property
from typing import NamedTuple

from django.urls import reverse

from accounts.models import User
from campaigns.feed import news
from campaigns.models import FeedItem, Member, read_next_nights, read_usernames
from campaigns.schedule.pages import Attendance, attendance
from characters.core.sheets import fresh
from characters.journal.showing import unseen
from characters.models import Character, Showing, State
from characters.moves.listing import Move, Moves

MOST_NEWS = 30
MOST_TO_READ = 5


class NextGame(NamedTuple):
    member: Member
    attendance: Attendance
    # The path of the page that they play from.
    link: str


class Home:
    def __init__(self, user: User) -> None:
        self.user = user
        # One who was removed is told so. One who left needs no telling.
        memberships = user.memberships.exclude(gone=Member.LEFT).order_by("gone", "campaign__archived", "id")
        self.memberships = list(memberships.select_related("campaign__ruleset", "campaign__revision", "user"))
        read_next_nights([member.campaign for member in self.memberships])

    @cached_property
    def mine(self) -> list[Character]:
        owned = Character.objects.filter(owner=self.user).exclude(state=State.ABANDONED)
        return [fresh(character) for character in owned.select_related("campaign", "owner").defer("derived")]

    @cached_property
    def next_games(self) -> list[NextGame]:
        """One for each campaign that has a night to come, the soonest first."""
        playing = {each.campaign_id: each for each in self.memberships if not (each.gone or each.campaign.archived)}
        nights = [member.campaign.next_night for member in playing.values()]
        games = []
        for who in attendance(sorted(filter(None, nights), key=lambda night: night.start)):
            member = playing[who.night.campaign_id]
            games.append(NextGame(member, who, self._way_to_play(member)))
        return games

    def _way_to_play(self, member: Member) -> str:
        campaign = member.campaign
        if member.is_gm:
            return reverse("screen", args=[campaign.pk])
        playing = (each for each in self.mine if each.campaign_id == campaign.pk and each.in_play and not each.fate)
        return next(playing, campaign).get_absolute_url()

    @cached_property
    def to_read(self) -> list[Showing]:
        return list(unseen(*self.memberships)[:MOST_TO_READ])

    @cached_property
    def moves(self) -> list[Move]:
        return Moves(member.campaign for member in self.memberships).of(*self.memberships)

    @cached_property
    def news(self) -> list[FeedItem]:
        unread = news.unread(*self.memberships).select_related("by", "campaign", "character__owner")
        items = list(unread.defer("character__derived")[:MOST_NEWS])
        read_usernames([item.campaign for item in items])
        return items
