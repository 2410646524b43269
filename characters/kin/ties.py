"""Reading ties: those that stand, and those that could."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.models import Campaign
from characters.core.roster import Roster
from characters.models import BondKind, Character, Readers, State, Tie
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


def cost_of_ending(tie: Tie, relative: Character) -> str:
    """What the end of a tie would do to one of its two characters, in words that give away none of its secrets."""
    name = relative.known_as
    if not tie.made:
        return f"The proposed tie with {name} is called off."
    if relative.state == State.APPROVED:
        return f"The tie with {name} ends. That sheet is approved, and keeps its points."
    loss = f"The tie with {name} ends, and they lose its points. If those are spent, their player must choose again"
    return f"{loss}, and submit again." if relative.state == State.SUBMITTED else f"{loss}."


@dataclass(frozen=True)
class SuggestedTie:
    first: Character
    second: Character
    bond: Bond


class PartyTies:
    """The ties of one party, in a game that has them."""

    def __init__(self, roster: Roster, ties: list[Tie] | None = None) -> None:
        """`ties` are those that are proposed or made, if the caller has read them already."""
        if ties is not None:
            self.ties = ties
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

    @cached_property
    def declined(self) -> list[Tie]:
        """The proposals that were turned down, of pairs that have had no tie since."""
        by_id = {character.pk: character for character in self.rolled}
        ties = self.campaign.ties.filter(first__in=by_id, second__in=by_id)
        latest = {(tie.first_id, tie.second_id): tie for tie in ties.select_related("first__owner", "second__owner")}
        return [tie for tie in latest.values() if tie.declined]

    @property
    def proposed(self) -> list[Tie]:
        return [tie for tie in self.ties if not tie.made]

    def has_been_asked(self, first_id: UUID, second_id: UUID) -> bool:
        """Whether these two are kin, have a proposal open, or have turned one down."""
        return any({tie.first_id, tie.second_id} == {first_id, second_id} for tie in (*self.ties, *self.declined))

    def made_with(self, character: Character) -> list[Tie]:
        return [tie for tie in self.ties if tie.made and tie.joins(character)]

    def room(self, character: Character) -> int:
        """How many more ties the character may make. It is negative if the GM has since lowered the limit."""
        if character.fate:
            return 0
        limited = [tie for tie in self.made_with(character) if not tie.exempt_for(character)]
        return self.limit - len(limited)

    def bonds(self, first: Character, second: Character) -> Sequence[Bond]:
        """The ways in which these two could be kin. There are none if the tree has one descend from the other."""
        if frozenset((first.pk, second.pk)) in self._direct_lines:
            return []
        return self.kinship.bonds(tuple(first.lineage), tuple(second.lineage), self.campaign.rules)

    @cached_property
    def _direct_lines(self) -> set[frozenset[UUID]]:
        """The ids of each character and a forebear of theirs who is a character too."""
        if not self.campaign.family_writes:
            return set()
        known = self.campaign.bonds.filter(kind=BondKind.PARENT, audience=Readers.PARTY, awaits=[])
        parents: dict[UUID, set[UUID]] = defaultdict(set)
        characters: dict[UUID, UUID] = {}
        for child, parent, *played in known.values_list("person", "other", "person__character", "other__character"):
            parents[child].add(parent)
            characters |= {page: pk for page, pk in zip((child, parent), played, strict=True) if pk}
        pairs = set()
        for page, pk in characters.items():
            found = [page]
            for each in found:
                found += parents[each].difference(found)
            pairs |= {frozenset((pk, characters[each])) for each in found[1:] if each in characters}
        return pairs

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
        """The ties to add to those made or proposed: first the fewest characters without kin, then the most points."""
        best_bonds = self._best_open_bonds()
        proposals = Counter(character for tie in self.proposed for character in tie.pair)
        pairs = best_ties(
            points={pair: bond.points for pair, bond in best_bonds.items()},
            room={character: self.room(character) - proposals[character] for character in self.rolled},
            lonely=set(self.left_without_kin([])),
        )
        return [SuggestedTie(first, second, best_bonds[first, second]) for first, second in pairs]

    def left_without_kin(self, suggested: list[SuggestedTie]) -> list[Character]:
        tied = {tie.first for tie in suggested} | {tie.second for tie in suggested}
        tied.update(character for tie in self.ties for character in tie.pair)
        return [character for character in self.rolled if character not in tied]

    def _best_open_bonds(self) -> dict[tuple[Character, Character], Bond]:
        """For each pair that could be kin and has not been asked, the bond that is worth most."""
        best = {}
        for first, second in combinations(self.rolled, 2):
            bonds = self.bonds(first, second)
            if bonds and not self.has_been_asked(first.pk, second.pk):
                best[first, second] = max(bonds, key=lambda bond: bond.points)
        return best
