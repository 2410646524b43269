"""A party's family ties: those that stand, and those that could."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from typing import Any

from rulesets.engine.kinship import Bond, best_ties
from rulesets.engine.words import counted, listed

from .models import Character, Status, Tie
from .party import Party


class Family:
    def __init__(self, party: Party) -> None:
        self.party, self.campaign = party, party.campaign
        assert self.campaign.game.kinship
        self.kinship = self.campaign.game.kinship
        self.limit: int = self.campaign.rules.settings[self.kinship.limit]

    @cached_property
    def rolled(self) -> list[Character]:
        """In order of standing."""
        return sorted((one for one in self.party.characters if one.lineage), key=lambda one: sum(one.lineage))

    @cached_property
    def unrolled(self) -> list[str]:
        begun = [one.known_as for one in self.party.characters if not one.lineage]
        return begun + [str(member) for member in self.party.unseated]

    @cached_property
    def ties(self) -> list[Tie]:
        present = {one.pk: one for one in self.party.characters}
        ties = list(self.campaign.ties.filter(ended=False, first__in=present, second__in=present))
        for tie in ties:
            tie.first, tie.second = present[tie.first_id], present[tie.second_id]
        return ties

    def between(self, one: Character, other: Character) -> Tie | None:
        return next((tie for tie in self.ties if tie.joins(one) and tie.joins(other)), None)

    def made_by(self, character: Character) -> list[Tie]:
        return [tie for tie in self.ties if tie.made and tie.joins(character)]

    def room(self, character: Character) -> int:
        counted = [tie for tie in self.made_by(character) if not tie.allowed and tie.other(character).fate != "dead"]
        return 0 if character.fate else self.limit - len(counted)

    def bonds(self, one: Character, other: Character) -> Sequence[Bond]:
        return self.kinship.bonds(tuple(one.lineage), tuple(other.lineage), self.campaign.rules)

    def bond(self, tie: Tie) -> Bond:
        bonds = self.kinship.bonds(tuple(tie.lineages[0]), tuple(tie.lineages[1]), self.campaign.rules)
        return next(bond for bond in bonds if bond.face == tie.face)

    def full(self, *characters: Character) -> str:
        """Why these cannot be tied, if one has no room."""
        names = [one.known_as for one in characters if self.room(one) <= 0]
        return f"{listed(names)} can have no more than {counted(self.limit, 'tie')}." if names else ""

    def prospects(self, character: Character) -> list[dict[str, Any]]:
        """Everyone else who has rolled, with the tie that stands or the ways in which one could."""
        rows = []
        for other in self.rolled:
            if other != character:
                tie = self.between(character, other)
                rows.append(
                    {
                        "other": other,
                        "tie": tie,
                        "bonds": [self.bond(tie)] if tie else self.bonds(character, other),
                        "mine_to_answer": tie and tie.awaits(character),
                        "full": self.full(character, other),
                    }
                )
        return sorted(rows, key=lambda row: (not row["mine_to_answer"], not row["tie"], not row["bonds"]))

    def warnings(self, character: Character) -> list[str]:
        asking = [tie.other(character).known_as for tie in self.ties if tie.joins(character) and not tie.made]
        warnings = [f"A tie with {name} is proposed, but not agreed." for name in asking]
        return warnings + ([f"Yet to roll, and so perhaps kin: {listed(self.unrolled)}."] if self.unrolled else [])

    def suggestion(self) -> list[tuple[Character, Character, Bond]]:
        """The ties to add to those agreed: first the fewest characters without kin, then the most points."""
        best = {
            (one, other): max(bonds, key=lambda bond: bond.points)
            for one, other in combinations(self.rolled, 2)
            if (bonds := self.bonds(one, other)) and not ((tie := self.between(one, other)) and tie.made)
        }
        pairs = best_ties(
            {pair: bond.points for pair, bond in best.items()},
            {one: self.room(one) for one in self.rolled},
            {one for one in self.rolled if not self.made_by(one)},
        )
        return [(*pair, best[pair]) for pair in pairs]


def party_warnings(character: Character) -> list[str]:
    warnings = Family(Party(character.campaign)).warnings(character) if character.game.kinship else []
    played = (
        character.snapshot_id
        and not character.in_play
        and character.entries.filter(status=Status.DONE).exclude(changes="[]").exists()
    )
    return warnings + [
        "This character has a play log. It is applied on top of these answers, and may override some."
    ] * bool(played)
