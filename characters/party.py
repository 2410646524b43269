from collections.abc import Sequence
from functools import cached_property

from rulesets.engine.inputs import Inputs
from rulesets.engine.party import Companion, Matter, PartyThrow
from rulesets.engine.sheet import Audience

from .core.roster import Roster


class Party(Roster):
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
