"""The questions and dice that a game gives to the party as a whole."""

from collections.abc import Sequence
from functools import cached_property

from campaigns.models import Member
from characters.core.roster import Roster
from rulesets.engine.inputs import Inputs
from rulesets.engine.party import PartyMember, PartyQuestion, PartyThrow
from rulesets.engine.sheet import Audience


class PartyQuestions:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.campaign = roster.campaign

    @cached_property
    def inputs(self) -> Inputs:
        if not self.campaign.game.party:
            return Inputs()
        rolls = {roll.key: {roll.dice: tuple(roll.faces)} for roll in self.campaign.party_rolls.all()}
        choices = dict(self.campaign.party_choices.values_list("key", "value"))
        return Inputs(rolls, choices)

    @cached_property
    def _items(self) -> Sequence[PartyQuestion | PartyThrow]:
        if not self.campaign.game.party:
            return []
        members = [
            PartyMember(str(character.pk), character.known_as, character.sheet_for(Audience.PARTY))
            for character in self.roster.characters
            if not (character.npc or character.fate)
        ]
        return self.campaign.game.party(members, self.inputs, self.campaign.rules)

    @property
    def asked(self) -> list[PartyQuestion]:
        return [item for item in self._items if isinstance(item, PartyQuestion)]

    @property
    def throws(self) -> list[PartyThrow]:
        return [item for item in self._items if isinstance(item, PartyThrow)]


def may_answer(member: Member, asked: PartyQuestion) -> bool:
    return member.is_gm or not asked.gm_only
