"""Where each of one family stands across a drawing. Lengths are in pixels.

Partners stand side by side as a block. The blocks of each row are put in the order that crosses the fewest lines, and
then parents and children are nudged until the one are over the other.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from characters.models import BondKind
from rulesets.engine.family import Person

from .generations import couples_in, rows_of
from .tree import Edge, by_birth

CARD_WIDTH = 96
# Of an unnamed generation, or of a line that passes through a row.
DOT_WIDTH = 14
PARTNER_GAP = 26
BLOCK_GAP = 14
# A line that would pass through more rows than this is drawn straight, behind the cards.
_MOST_ROWS_PASSED = 6
_SWEEPS = 6
_MOST_TURNED = 20
_NUDGES = 40
# How much of the way towards its siblings a child is drawn at first, so that no gap stays wider than it must.
_PULL = 0.12


@dataclass(eq=False)
class Node:
    # None where a line only passes through.
    person: Person | None
    row: int
    # Its centre.
    x: float = 0

    @property
    def width(self) -> int:
        return CARD_WIDTH if self.person and self.person.name else DOT_WIDTH


@dataclass(eq=False)
class Brood:
    """The children of one parent or of one couple, by one kind of bond, in the row below them."""

    parents: list[Node]
    # One of its edges, which says how it is drawn.
    edge: Edge
    children: list[Node] = field(default_factory=list)

    @property
    def offset(self) -> float:
        """How far the middle of its children is to the right of its parents'."""
        xs = [child.x for child in self.children]
        return (min(xs) + max(xs)) / 2 - self.x

    @property
    def x(self) -> float:
        first, last = self.parents[0].x, self.parents[-1].x
        return (first + last) / 2


@dataclass(eq=False)
class Block:
    nodes: list[Node]
    # The broods that its people are children in, and parents of.
    born_in: list[Brood] = field(default_factory=list)
    broods: list[Brood] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.width = sum(node.width for node in self.nodes) + PARTNER_GAP * (len(self.nodes) - 1)
        self.left = 0.0

    def move_to(self, left: float) -> None:
        self.left = left
        for node in self.nodes:
            node.x = left + node.width / 2
            left += node.width + PARTNER_GAP


class _Arrangement(NamedTuple):
    crossings: int
    rows: list[list[tuple[Block, list[Node]]]]


class Layout:
    def __init__(self, family: list[Person], edges: list[Edge]) -> None:
        self.nodes = {person: Node(person, row) for person, row in rows_of(family, edges).items()}
        couples = [(self.nodes[first], self.nodes[second]) for first, second in couples_in(edges).values()]
        self.couples = [(first, second) for first, second in couples if first.row == second.row]
        # The edges that no row has a place for.
        self.direct = [edge for edge in edges if edge.is_partner and self._rows_down(edge)]
        self.passing: list[Node] = []
        self.broods = self._broods([edge for edge in edges if not edge.is_partner])
        self.rows = self._in_order_of_descent(self._blocks())
        self._untangle()
        self._nudge()
        self.width = max(block.left + block.width for row in self.rows for block in row)

    def _rows_down(self, edge: Edge) -> int:
        return self.nodes[edge.person].row - self.nodes[edge.other].row

    def _broods(self, edges: list[Edge]) -> list[Brood]:
        parents: dict[Person, list[Node]] = defaultdict(list)
        for edge in (each for each in edges if each.is_open_parent):
            parents[edge.person].append(self.nodes[edge.other])
        broods: dict[object, Brood] = {}
        for edge in sorted(edges, key=lambda edge: by_birth(edge.person)):
            child, parent = self.nodes[edge.person], self.nodes[edge.other]
            if self._rows_down(edge) > _MOST_ROWS_PASSED + 1:
                self.direct.append(edge)
                continue
            both = (
                [each for each in parents[edge.person] if each.row == parent.row] if edge.is_open_parent else [parent]
            )
            key = frozenset(both), edge.tie, edge.bond.kind == BondKind.FOSTERER, edge.bond.is_secret
            brood = broods.setdefault((key, parent.row), Brood(both, edge))
            for row in range(parent.row + 1, child.row):
                if (key, row) not in broods:
                    self.passing.append(Node(None, row))
                    brood.children.append(self.passing[-1])
                    broods[key, row] = Brood([self.passing[-1]], edge)
                brood = broods[key, row]
            if child not in brood.children:
                brood.children.append(child)
        return list(broods.values())

    def _blocks(self) -> dict[Node, Block]:
        partners: dict[Node, list[Node]] = defaultdict(list)
        for first, second in self.couples:
            partners[first].append(second)
            partners[second].append(first)
        blocks: dict[Node, Block] = {}
        for node in sorted([*self.nodes.values(), *self.passing], key=lambda node: -len(partners[node])):
            if node not in blocks:
                block = Block(_side_by_side(node, partners))
                blocks |= dict.fromkeys(block.nodes, block)
        for brood in self.broods:
            blocks[brood.parents[0]].broods.append(brood)
            for child in brood.children:
                blocks[child].born_in.append(brood)
        return blocks

    def _in_order_of_descent(self, blocks: dict[Node, Block]) -> list[list[Block]]:
        """Which crosses no line, if nobody has married into the family with parents of their own."""
        rows: list[list[Block]] = [[] for _ in range(max(node.row for node in blocks) + 1)]
        seen = set()
        waiting = [blocks[node] for node in sorted(self.nodes.values(), key=lambda node: node.row)][::-1]
        while waiting:
            block = waiting.pop()
            if block not in seen:
                seen.add(block)
                rows[block.nodes[0].row].append(block)
                block.move_to(0)
                broods = sorted(block.broods, key=lambda brood: brood.x)
                following = [child for brood in broods for child in brood.children]
                following += [brood.parents[0] for brood in block.born_in]
                waiting += [blocks[node] for node in reversed(following)]
        return rows

    def _untangle(self) -> None:
        """Sort the rows downwards and upwards in turn. Then try each couple who have several broods the other way."""
        for row in self.rows:
            _close_up(row)
        best = self._arrangement()
        turnable = [block for row in self.rows for block in row if len(block.broods) > 1][:_MOST_TURNED]
        for sweep in range(_SWEEPS):
            if best.crossings:
                self._sweep(self.rows if sweep % 2 == 0 else self.rows[::-1], downwards=sweep % 2 == 0)
                best = min(best, self._arrangement(), key=lambda each: each.crossings)
        for block in turnable:
            if best.crossings:
                self._arrange(best)
                block.nodes.reverse()
                _close_up(self.rows[block.nodes[0].row])
                self._sweep(self.rows[block.nodes[0].row + 1 :], downwards=True)
                best = min(best, self._arrangement(), key=lambda each: each.crossings)
        self._arrange(best)

    def _sweep(self, rows: list[list[Block]], downwards: bool) -> None:
        for row in rows:
            _sort(row, downwards)
            _close_up(row)

    def _arrangement(self) -> _Arrangement:
        return _Arrangement(self._crossings(), [[(block, list(block.nodes)) for block in row] for row in self.rows])

    def _arrange(self, arrangement: _Arrangement) -> None:
        for row, arranged in zip(self.rows, arrangement.rows, strict=True):
            row[:] = [block for block, _ in arranged]
            for block, nodes in arranged:
                block.nodes = list(nodes)
            _close_up(row)

    def _crossings(self) -> int:
        lines: dict[int, list[tuple[float, float]]] = defaultdict(list)
        for brood in self.broods:
            lines[brood.parents[0].row] += [(brood.x, child.x) for child in brood.children]
        pairs = (pair for row in lines.values() for pair in combinations(row, 2))
        return sum((one[0] - other[0]) * (one[1] - other[1]) < 0 for one, other in pairs)

    def _nudge(self) -> None:
        for nudge in range(_NUDGES):
            pull = _PULL * max(0, 1 - 1.2 * nudge / _NUDGES)
            for row in self.rows[1:]:
                _place(
                    row,
                    [
                        block.left + _mean([_towards_parents(each, block, pull) for each in block.born_in])
                        for block in row
                    ],
                )
            for row in reversed(self.rows[:-1]):
                _place(row, [block.left + _towards_children(block, pull) for block in row])
        leftmost = min(row[0].left for row in self.rows if row)
        for block in (block for row in self.rows for block in row):
            block.move_to(round(block.left - leftmost))


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers) if numbers else 0


def _towards_parents(brood: Brood, child: Block, pull: float) -> float:
    """How far a child should move."""
    middle = fmean(each.x for each in brood.children)
    return _strain(brood, pull) + pull * (middle - child.left - child.width / 2)


def _towards_children(block: Block, pull: float) -> float:
    """With several broods they give way only as far as their children do, or the whole branch would creep sideways."""
    return block.broods[0].offset if len(block.broods) == 1 else -_mean([_strain(each, pull) for each in block.broods])


def _strain(brood: Brood, pull: float) -> float:
    """Children go all the way only to bring their parents' line down among them."""
    xs = [each.x for each in brood.children]
    outside = brood.x - min(max(brood.x, min(xs)), max(xs))
    return outside or -3 * pull * brood.offset


def _close_up(row: list[Block]) -> None:
    _place(row, [-block.width / 2 for block in row])


def _side_by_side(first: Node, partners: dict[Node, list[Node]]) -> list[Node]:
    """Each partner goes at the nearer end, so that someone who wed twice stands between the two."""
    nodes, found = [first], [first]
    for node in found:
        for partner in (each for each in partners[node] if each not in found):
            place = nodes.index(node)
            goes_left = place < len(nodes) - 1 - place or (len(nodes) == 1 and len(partners[node]) > 1)
            nodes.insert(0 if goes_left else len(nodes), partner)
            found.append(partner)
    return nodes


def _sort(row: list[Block], downwards: bool) -> None:
    """By where each block's parents are, or else its children. A couple turn to face their own."""
    wanted = {}
    for block in row:
        pulls: list[tuple[float, float]]
        if downwards:
            pulls = [(node.x, brood.x) for brood in block.born_in for node in brood.children if node in block.nodes]
        else:
            pulls = [(brood.x, brood.x + brood.offset) for brood in block.broods]
        wanted[block] = fmean(to for _, to in pulls) if pulls else block.left + block.width / 2
        if pulls and min(pulls)[0] < max(pulls)[0] and min(pulls)[1] > max(pulls)[1]:
            block.nodes.reverse()
    row.sort(key=wanted.__getitem__)


def _place(row: list[Block], wanted: list[float]) -> None:
    """Put each block's left edge as near to where it is wanted as the order allows. Colliding ones move as one."""
    runs: list[tuple[float, int]] = []
    starts = []
    start = 0.0
    for block, left in zip(row, wanted, strict=True):
        starts.append(start)
        total, count = left - start, 1
        while runs and runs[-1][0] / runs[-1][1] > total / count:
            earlier = runs.pop()
            total, count = total + earlier[0], count + earlier[1]
        runs.append((total, count))
        start += block.width + BLOCK_GAP
    shifts = [total / count for total, count in runs for _ in range(count)]
    for block, start, shift in zip(row, starts, shifts, strict=True):
        block.move_to(start + shift)
