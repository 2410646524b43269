"""A foe as an action sees it. Like a character's, its facts are what its entries have left."""

import json
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Campaign
from characters.core.log import standing_changes
from characters.models import Combatant, Phase
from rulesets.engine import changes
from rulesets.engine.changes import Json
from rulesets.engine.debts import Debt, caused
from rulesets.engine.play import Actor, Standing
from rulesets.engine.sheet import Sheet


def combatants_in_the_fight(campaign: Campaign) -> QuerySet[Combatant]:
    return Combatant.objects.filter(encounter__campaign=campaign, encounter__phase=Phase.UNDER_WAY, gone=False)


def foes_in_the_fight(campaign: Campaign) -> QuerySet[Combatant]:
    return combatants_in_the_fight(campaign).filter(character=None)


def unharmed(campaign: Campaign) -> Json:
    """The facts that every foe starts with."""
    facts: Json = campaign.game.dump_facts(campaign.game.facts())
    return facts


def standing_of(campaign: Campaign, foe: Combatant, played: Json | None = None) -> Standing[Any]:
    """The foe as it stands, or as it would with other facts."""
    game = campaign.game
    facts = game.load_facts(json.loads(foe.played) if played is None else played)
    sheet = game.play.fight.foe_sheet(foe.stats, facts, campaign.rules)
    return Standing(facts, campaign.rules, sheet)


def debts_of(campaign: Campaign, sheet: Sheet) -> list[Debt]:
    return campaign.game.play.foe_out_of_bounds(sheet)


def facts_from_log(campaign: Campaign, foe: Combatant) -> Json:
    return changes.applied(unharmed(campaign), standing_changes(campaign.game, foe.entries.all()))


def store_facts(foe: Combatant, played: Json) -> None:
    """The caller holds the campaign's lock."""
    foe.played = json.dumps(played)
    foe.save(update_fields=["played"])


@dataclass
class FoeInScene:
    """A foe that an action may involve, and what the action would add to its log."""

    campaign: Campaign
    combatant: Combatant
    changes: list[Json] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.actor = Actor[Any](str(self.combatant.pk), self.combatant.name, self._load, foe=True)
        self._before: Json | None = None

    def _load(self) -> Standing[Any]:
        standing = standing_of(self.campaign, self.combatant)
        self._before = self.campaign.game.dump_facts(standing.facts)
        return standing

    @property
    def after(self) -> Json:
        assert self._before is not None
        return changes.applied(self._before, self.changes)

    def look_ahead(self) -> list[Debt]:
        """Note what the action has changed, and return the debts that this would cause."""
        if self._before is None:
            return []
        self.changes = self.actor.changes_since(self._before, self.campaign.game.dump_facts(self.actor.facts))
        sheet_after = standing_of(self.campaign, self.combatant, self.after).sheet
        return caused(debts_of(self.campaign, self.actor.standing.sheet), debts_of(self.campaign, sheet_after))
