"""Ties between characters: what a game says about them, and the best set for a party."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from .dice import Faces
from .inputs import Inputs
from .rulebook import Rulebook

MOST_SUGGESTED = 24
SIBLINGS = 3
K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True)
class Bond:
    """One way in which two characters could be kin."""

    face: int
    kinship: str
    # What each of them gains, and the name of the line that they gain it in.
    points: int
    line: str
    # From 1 for the most distant kin. From `SIBLINGS` up, the two grew up together.
    closeness: int = 1
    # The key of the sheet's figure for the points that are left to spend in that line.
    unspent: str = ""

    @property
    def remove(self) -> int:
        """How many generations back their shared ancestor is."""
        return max(1, SIBLINGS + 1 - self.closeness)


@dataclass(frozen=True)
class Kinship:
    """A game's rules for ties."""

    # The key of the roll that ties rest on. The lower its sum, the higher the standing.
    roll: str
    # The key of the step that shows ties, and of the setting that limits them.
    step: str
    limit: str
    bonds: Callable[[Faces, Faces, Rulebook], Sequence[Bond]]
    # The faces that ties rest on, from what has been rolled so far. Without it, they are those of `roll`.
    lineage: Callable[[Inputs], Faces] | None = None
    # The keys of the step, and of the play action, that spend a tie's points.
    spent_on: str = ""
    spent_by: str = ""
    # The key of the party's matter that names the family.
    family_name: str = ""
    # The name of the line that a face stands for.
    line_of: Callable[[int, Rulebook], str] = lambda face, rules: str(face)

    def lineage_in(self, inputs: Inputs) -> Faces:
        return self.lineage(inputs) if self.lineage else next(iter(inputs.rolls.get(self.roll, {}).values()), ())


class _End(NamedTuple):
    """One of the two ends of a possible tie."""

    pair: int
    side: int


@dataclass(frozen=True)
class _Place:
    """Room for one more tie of a character's."""

    character: Hashable
    number: int


def best_ties(points: Mapping[tuple[K, K], int], room: Mapping[K, int], lonely: set[K]) -> list[tuple[K, K]]:
    """Choose pairs to tie: first so that most of the lonely get kin, then for the most points, within each one's room.

    A maximum-weight matching finds them exactly. Each possible tie has two ends. They are matched to each other if the
    tie is left out, or each to a place of its own character if it is made.
    """
    # Imported here, since it is slow to load and few requests need it.
    import networkx

    pairs = [pair for pair in points if all(room[character] > 0 for character in pair)]
    possible_ties = Counter(character for pair in pairs for character in pair)
    # A lonely character's first tie outweighs all the points that there are.
    first_kin_bonus = 2 * sum(points.values()) + 1
    # Matching an end at all outweighs whatever it can gain, so no tie is ever half made.
    end_weight = 2 * first_kin_bonus
    graph = networkx.Graph()
    for number, pair in enumerate(pairs):
        graph.add_edge(_End(number, 0), _End(number, 1), weight=2 * end_weight)
        for side, character in enumerate(pair):
            for place in range(min(room[character], possible_ties[character])):
                weight = end_weight + points[pair]
                if place == 0 and character in lonely:
                    weight += first_kin_bonus
                graph.add_edge(_End(number, side), _Place(character, place), weight=weight)
    matching = networkx.max_weight_matching(graph)
    left_out = {first.pair for first, second in matching if isinstance(first, _End) and isinstance(second, _End)}
    return [pair for number, pair in enumerate(pairs) if number not in left_out]
