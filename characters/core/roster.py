"""Who is in a campaign's party."""

from functools import cached_property

from django.db.models import QuerySet

from campaigns.models import Campaign, Member
from characters.models import Character, State
from rulesets.engine.sheet import Audience, Line, Sheet

from .sheets import fresh


class Roster:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def characters(self) -> list[Character]:
        """The characters in the party, with their sheets up to date."""
        in_party = self.campaign.characters.filter(hidden=False, shelved=False).exclude(state=State.ABANDONED)
        return [fresh(character) for character in in_party.select_related("owner")]

    @cached_property
    def members(self) -> list[Member]:
        return list(self.campaign.members.present().select_related("user"))

    @cached_property
    def unseated(self) -> list[Member]:
        """The players who have no character, or none but the retired and the dead."""
        seated = {character.owner_id for character in self.characters if not character.fate}
        # Whoever has asked for a kept seat is listed with it.
        seated |= {character.wanted_by_id for character in self.characters}
        return [member for member in self.members if not member.is_gm and member.user_id not in seated]

    @property
    def free_seats(self) -> list[Character]:
        """The kept seats that nobody has asked for."""
        kept = [character for character in self.characters if character.seat and not character.fate]
        return [character for character in kept if not character.wanted_by_id]


def free_characters(campaign: Campaign) -> QuerySet[Character]:
    """The ready-made ones that nobody has taken."""
    return campaign.characters.filter(ready_made=True, owner=None, state=State.APPROVED, shelved=False, fate="")


def card(character: Character, viewer: Audience) -> list[Line]:
    """The few lines that stand for a character in a list."""
    sheet = Sheet.from_text(character.derived).only(character.campaign.game.card)
    return [line for line in sheet.seen_by(viewer).lines if line.text]
