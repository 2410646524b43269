"""Who is ready for game night, and whose move it is where they are not."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from django.urls import reverse

from campaigns.models import Campaign, Member
from characters.core.roster import Roster
from characters.models import Character, State


class Move(StrEnum):
    """Whom a player's readiness waits for, in the order that the desk lists them."""

    GM = "gm"
    PLAYER = "player"
    NOBODY = ""


@dataclass
class Progress:
    who: str
    move: Move
    # When they joined, or last worked on their character.
    at: datetime
    character: Character | None = None
    # How far they have come. Blank if the character's state says it.
    where: str = ""
    # A message for the GM to paste into the group's chat.
    reminder: str = ""


@dataclass
class Readiness:
    campaign: Campaign
    # Turns a path into a link that can be given to other people.
    link_to: Callable[[str], str]

    def rows(self) -> list[Progress]:
        roster = Roster(self.campaign)
        played = [character for character in roster.characters if not (character.npc or character.fate)]
        rows = [self._not_begun(member) for member in roster.unseated]
        rows += [self._progress(character) for character in played]
        return sorted(rows, key=lambda row: list(Move).index(row.move))

    def _not_begun(self, member: Member) -> Progress:
        who = str(member)
        reminder = self._reminder(who, "start your character", self.campaign.get_absolute_url())
        return Progress(who, Move.PLAYER, member.joined_at, where="Has not begun", reminder=reminder)

    def _progress(self, character: Character) -> Progress:
        progress = Progress(character.player, _whose_move(character), character.touched_at, character)
        if character.editable:
            progress.where = _where_in_steps(character)
        if progress.move is Move.PLAYER:
            path = reverse("build", args=[character.pk])
            progress.reminder = self._reminder(character.player, "finish your character", path)
        return progress

    def _reminder(self, who: str, task: str, path: str) -> str:
        night = self.campaign.game_night
        deadline = f" before game night on {night:%A} {night.day} {night:%B}" if night else ""
        return f"{who}, please {task} for {self.campaign}{deadline}: {self.link_to(path)}"


def _whose_move(character: Character) -> Move:
    if character.editable:
        # The GM builds the character of a kept seat.
        return Move.PLAYER if character.owner_id else Move.GM
    return Move.GM if character.state == State.SUBMITTED else Move.NOBODY


def _where_in_steps(character: Character) -> str:
    if not character.at_step:
        return "Every step done, but not submitted"
    return f"At {character.at_step}, step {character.steps_done + 1} of {character.steps}"
