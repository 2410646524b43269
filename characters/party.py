from collections.abc import Sequence
from functools import cached_property

from campaigns.models import Campaign, Member
from rulesets.engine.inputs import Inputs
from rulesets.engine.party import Companion, Matter, PartyThrow
from rulesets.engine.sheet import Audience

from .models import Character, State
from .writes.sheets import fresh


class Party:
    """A campaign's characters and what they settle together, read from stored sheets."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def characters(self) -> list[Character]:
        present = self.campaign.characters.filter(hidden=False, shelved=False).exclude(state=State.ABANDONED)
        return [fresh(one) for one in present.select_related("owner")]

    @cached_property
    def members(self) -> list[Member]:
        return list(self.campaign.members.present().select_related("user"))

    @cached_property
    def unseated(self) -> list[Member]:
        owners = {character.owner_id for character in self.characters if not character.fate}
        return [member for member in self.members if not member.is_gm and member.user_id not in owners]

    @cached_property
    def inputs(self) -> Inputs:
        rolls = {roll.key: {roll.dice: tuple(roll.faces)} for roll in self.campaign.party_rolls.all()}
        return Inputs(rolls, dict(self.campaign.party_choices.values_list("key", "value")))

    @cached_property
    def _business(self) -> Sequence[Matter | PartyThrow]:
        if not self.campaign.game.party:
            return []
        companions = [
            Companion(str(one.pk), one.known_as, one.sheet_for(Audience.PARTY))
            for one in self.characters
            if not (one.npc or one.fate)
        ]
        return self.campaign.game.party(companions, self.inputs, self.campaign.rules)

    @property
    def matters(self) -> list[Matter]:
        return [item for item in self._business if isinstance(item, Matter)]

    @property
    def throws(self) -> list[PartyThrow]:
        return [item for item in self._business if isinstance(item, PartyThrow)]
