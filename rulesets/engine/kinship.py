"""Family ties: what a game says about them, and the best set for a party."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from .dice import Faces
from .rulebook import Rulebook

MOST_SUGGESTED = 24
K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True)
class Bond:
    """One way in which two characters could be kin."""

    face: int
    kinship: str
    # What each of them gains, and the name of the line that they gain it in.
    points: int
    line: str


@dataclass(frozen=True)
class Kinship:
    # The key of the roll that ties rest on. The lower its sum, the higher the standing.
    roll: str
    # The key of the step that shows ties, and of the setting that limits them.
    step: str
    limit: str
    bonds: Callable[[Faces, Faces, Rulebook], Sequence[Bond]]


def best_ties(points: Mapping[tuple[K, K], int], room: Mapping[K, int], lonely: set[K]) -> list[tuple[K, K]]:
    """The pairs that give kin to most of the lonely, and then the most points, within each character's room.

    Matching finds it exactly. A character has a seat for each tie that it has room for, and a pair has two ends:
    matched to each other if the tie is left out, or each to a seat if it is made.
    """
    import networkx

    pairs = [pair for pair in points if all(room[one] > 0 for one in pair)]
    offers = Counter(one for pair in pairs for one in pair)
    first_kin = 2 * sum(points.values()) + 1
    # More than one end can gain, so that no tie is ever half made.
    base = 2 * first_kin
    graph = networkx.Graph()
    for number, pair in enumerate(pairs):
        graph.add_edge((number, 0), (number, 1), weight=2 * base)
        for side, one in enumerate(pair):
            for seat in range(min(room[one], offers[one])):
                gain = points[pair] + (first_kin if not seat and one in lonely else 0)
                graph.add_edge((number, side), ("seat", one, seat), weight=base + gain)
    matched = {frozenset(edge) for edge in networkx.max_weight_matching(graph)}
    return [pair for number, pair in enumerate(pairs) if frozenset({(number, 0), (number, 1)}) not in matched]
