"""Who is ready for game night, and whose move it is where they are not."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from django.urls import reverse

from campaigns.models import Campaign, Member
from characters.core.roster import Roster
from characters.models import Character
from characters.moves.listing import Move, Moves
from rulesets.engine.words import listed


class Turn(StrEnum):
    """Whom a player's readiness waits for, in the order that the desk lists them."""

    GM = "gm"
    PLAYER = "player"
    NOBODY = ""


@dataclass
class Progress:
    who: str
    turn: Turn
    # When they joined, or last worked on their character.
    at: datetime
    character: Character | None = None
    # What waits for the player.
    moves: list[Move] = field(default_factory=list)
    # A message for the GM to paste into the group's chat.
    reminder: str = ""


@dataclass
class Readiness:
    campaign: Campaign
    moves: Moves
    # Turns a path into a link that can be given to other people.
    link_to: Callable[[str], str]

    def rows(self) -> list[Progress]:
        roster = Roster(self.campaign)
        played = [character for character in roster.characters if not (character.npc or character.fate)]
        rows = [self._not_begun(member) for member in roster.unseated]
        rows += [self._progress(character) for character in played]
        return sorted(rows, key=lambda row: list(Turn).index(row.turn))

    def _not_begun(self, member: Member) -> Progress:
        who = str(member)
        moves = [self.moves.beginning(self.campaign)]
        return Progress(who, Turn.PLAYER, member.joined_at, moves=moves, reminder=self._reminder(who, moves))

    def _progress(self, character: Character) -> Progress:
        theirs = self.moves.for_its_player(character) if character.owner_id else []
        turn = Turn.PLAYER if theirs else Turn.NOBODY
        if self.moves.for_the_gm(character):
            turn = Turn.GM
        reminder = self._reminder(character.player, theirs) if theirs else ""
        return Progress(character.player, turn, character.touched_at, character, theirs, reminder)

    def _reminder(self, who: str, moves: list[Move]) -> str:
        """It gives no reasons, since the whole group may read it."""
        campaign = self.campaign
        night = campaign.next_night
        deadline = f" before game night on {night.day:%A} {night.day.day} {night.day:%B}" if night else ""
        if night and night.at:
            deadline += f" at {night.local_at:%H:%M %Z}"
        tasks = listed(dict.fromkeys(move.task for move in moves))
        path = moves[0].link if len(moves) == 1 else reverse("home")
        return f"{who}, please {tasks} for {campaign}{deadline}: {self.link_to(path)}"
