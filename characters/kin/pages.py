"""A character's ties, arranged for its panel and for its player's home page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from characters.core.roster import Roster
from characters.models import Character, Tie
from rulesets.engine.kinship import Bond

from .ties import PartyTies, bond_of


@dataclass
class Prospect:
    """Another character, with the tie that stands or the ways in which one could."""

    other: Character
    tie: Tie | None
    bonds: Sequence[Bond]
    mine_to_answer: bool
    why_full: str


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


def proposals_to(characters: list[Character]) -> list[ProposedTie]:
    """The proposed ties that wait for an answer from any of these characters."""
    ties = Tie.objects.filter(Q(first__in=characters) | Q(second__in=characters), ended=False)
    proposals = []
    for tie in ties.select_related("campaign__revision", "first__owner", "second__owner"):
        for character in characters:
            if tie.awaits(character):
                proposals.append(ProposedTie(character, tie.other(character), tie, bond_of(tie, tie.campaign)))
    return proposals
