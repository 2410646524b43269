"""A character's ties, arranged for its panel and for whoever must answer a proposal."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from campaigns.models import Campaign
from characters.core.roster import Roster
from characters.models import Character, Tie
from rulesets.engine.kinship import Bond
from rulesets.registry import game_of

from .ties import PartyTies, bond_of, cost_of_ending


@dataclass
class Prospect:
    """Another character, with the tie that stands or the ways in which one could."""

    other: Character
    tie: Tie | None
    bonds: Sequence[Bond]
    mine_to_answer: bool
    why_full: str

    @property
    def cost_of_ending(self) -> str:
        return cost_of_ending(self.tie, self.other) if self.tie else ""


def panel(character: Character) -> dict[str, Any]:
    """The context of the panel that both the Ties page and the builder show."""
    party = PartyTies(Roster(character.campaign))
    prospects = [_prospect(party, character, other) for other in party.rolled if other != character]
    # Proposals to answer come first, then other ties, then those who could be kin.
    prospects.sort(key=lambda prospect: (not prospect.mine_to_answer, not prospect.tie, not prospect.bonds))
    return {"prospects": prospects, "room": max(0, party.room(character)), "yet_to_roll": party.unrolled}


def _prospect(party: PartyTies, character: Character, other: Character) -> Prospect:
    tie = party.between(character, other)
    why_full = party.why_full(character, other)
    if tie:
        return Prospect(other, tie, [bond_of(tie, party.campaign)], tie.awaits(character), why_full)
    return Prospect(other, None, party.bonds(character, other), mine_to_answer=False, why_full=why_full)


@dataclass
class ProposedTie:
    character: Character
    other: Character
    tie: Tie
    bond: Bond
    # Why it cannot be accepted, if either has no room.
    why_full: str


def open_proposals(campaigns: Iterable[Campaign]) -> list[ProposedTie]:
    """Each proposed tie, once for each character whose answer it waits for."""
    # A game's file cannot declare ties, so none is read to find out.
    with_kin = {campaign.pk: campaign for campaign in campaigns if game_of(campaign.ruleset_id).kinship}
    if not with_kin:
        return []
    standing = Tie.objects.filter(campaign__in=with_kin, ended=False)
    asking = {campaign_id for campaign_id, agreed in standing.values_list("campaign", "agreed") if len(agreed) < 2}
    with_sides = standing.filter(campaign__in=asking).select_related("first__owner", "second__owner")
    ties: dict[UUID, list[Tie]] = defaultdict(list)
    for tie in with_sides.defer("first__derived", "second__derived"):
        if all(side.in_party for side in tie.pair):
            ties[tie.campaign_id].append(tie)
    parties = [PartyTies(Roster(with_kin[campaign_id]), its_ties) for campaign_id, its_ties in ties.items()]
    return [
        ProposedTie(side, tie.other(side), tie, bond_of(tie, party.campaign), party.why_full(*tie.pair))
        for party in parties
        for tie in party.proposed
        for side in tie.pair
        if tie.awaits(side)
    ]
