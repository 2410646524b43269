from collections.abc import Sequence
from functools import cached_property

from campaigns.models import Campaign
from rulesets.engine.inputs import Inputs
from rulesets.engine.party import Companion, Matter
from rulesets.engine.sheet import Audience

from .models import Character, State
from .writes.sheets import fresh


class Party:
    """A campaign's characters and what they settle together, read from stored sheets."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def characters(self) -> list[Character]:
        return [fresh(one) for one in self.campaign.characters.exclude(state=State.ABANDONED).select_related("owner")]

    @cached_property
    def inputs(self) -> Inputs:
        return Inputs(choices=dict(self.campaign.party_choices.values_list("key", "value")))

    @cached_property
    def matters(self) -> Sequence[Matter]:
        companions = [Companion(str(one.pk), str(one), one.sheet_for(Audience.PARTY)) for one in self.characters]
        return self.campaign.game.party(companions, self.inputs, self.campaign.rules)
