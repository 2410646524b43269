"""Reading ties: those that stand, and those that could."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from django.db.models import Q, QuerySet

from campaigns.models import Campaign
from characters.core.roster import Roster
from characters.models import Character, Tie
from rulesets.engine.kinship import Bond, best_ties
from rulesets.engine.words import counted, listed


def ties_of(character: Character) -> QuerySet[Tie]:
    """All the character's ties: proposed, made and ended."""
    ties = Tie.objects.filter(Q(first=character) | Q(second=character))
    return ties.select_related("first__owner", "second__owner").defer("first__derived", "second__derived")


def bond_of(tie: Tie, campaign: Campaign) -> Bond:
    """What a tie makes its two characters, under the campaign's current rules."""
    kinship = campaign.game.kinship
    assert kinship
    first, second = tie.lineages
    bonds = kinship.bonds(tuple(first), tuple(second), campaign.rules)
    return next(bond for bond in bonds if bond.face == tie.face)


@dataclass(frozen=True)
class SuggestedTie:
    first: Character
    second: Character
    bond: Bond


class PartyTies:
    """The ties of one party, in a game that has them."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.campaign = roster.campaign
        assert self.campaign.game.kinship
        self.kinship = self.campaign.game.kinship
        self.limit: int = self.campaign.rules.settings[self.kinship.limit]

    @cached_property
    def rolled(self) -> list[Character]:
        """The characters that have rolled their lineage, in order of standing."""
        characters = [character for character in self.roster.characters if character.lineage]
        return sorted(characters, key=lambda character: sum(character.lineage))

    @cached_property
    def unrolled(self) -> list[str]:
        """The names of the characters and players who have yet to roll."""
        characters = [character.known_as for character in self.roster.characters if not character.lineage]
        players = [str(member) for member in self.roster.unseated]
        return characters + players

    @cached_property
    def ties(self) -> list[Tie]:
        """Those that are proposed or made."""
        by_id = {character.pk: character for character in self.roster.characters}
        ties = list(self.campaign.ties.filter(ended=False, first__in=by_id, second__in=by_id))
        for tie in ties:
            tie.first = by_id[tie.first_id]
            tie.second = by_id[tie.second_id]
        return ties

    def between(self, first: Character, second: Character) -> Tie | None:
        return next((tie for tie in self.ties if tie.joins(first) and tie.joins(second)), None)

    def made_with(self, character: Character) -> list[Tie]:
        return [tie for tie in self.ties if tie.made and tie.joins(character)]

    def room(self, character: Character) -> int:
        """How many more ties the character may make. It is negative if the GM has since lowered the limit."""
        if character.fate:
            return 0
        limited = [tie for tie in self.made_with(character) if not tie.exempt_for(character)]
        return self.limit - len(limited)

    def bonds(self, first: Character, second: Character) -> Sequence[Bond]:
        """The ways in which these two could be kin."""
        return self.kinship.bonds(tuple(first.lineage), tuple(second.lineage), self.campaign.rules)

    def why_full(self, *characters: Character) -> str:
        """Say which of these have no room for another tie, or return "" if all have."""
        names = [character.known_as for character in characters if self.room(character) <= 0]
        if not names:
            return ""
        return f"{listed(names)} can have no more than {counted(self.limit, 'tie')}."

    def warnings(self, character: Character) -> list[str]:
        """What is still open, for a player to know before they submit."""
        proposed = [tie for tie in self.ties if tie.joins(character) and not tie.made]
        warnings = [f"A tie with {tie.other(character).known_as} is proposed, but not agreed." for tie in proposed]
        if self.unrolled:
            warnings.append(f"Yet to roll, and so perhaps kin: {listed(self.unrolled)}.")
        return warnings

    def suggestion(self) -> list[SuggestedTie]:
        """The ties to add to those made: first the fewest characters without kin, then the most points."""
        best_bonds = self._best_open_bonds()
        pairs = best_ties(
            points={pair: bond.points for pair, bond in best_bonds.items()},
            room={character: self.room(character) for character in self.rolled},
            lonely={character for character in self.rolled if not self.made_with(character)},
        )
        return [SuggestedTie(first, second, best_bonds[first, second]) for first, second in pairs]

    def left_without_kin(self, suggested: list[SuggestedTie]) -> list[Character]:
        tied = {tie.first for tie in suggested} | {tie.second for tie in suggested}
        return [character for character in self.rolled if character not in tied and not self.made_with(character)]

    def _best_open_bonds(self) -> dict[tuple[Character, Character], Bond]:
        """For each pair that could be kin and is not, the bond that is worth most."""
        best = {}
        for first, second in combinations(self.rolled, 2):
            tie = self.between(first, second)
            if tie and tie.made:
                continue
            bonds = self.bonds(first, second)
            if bonds:
                best[first, second] = max(bonds, key=lambda bond: bond.points)
        return best
