"""Giving each member of a family a cell in a grid, so that kin are neighbours and siblings stand side by side."""

from collections import defaultdict
from functools import lru_cache
from math import ceil, exp
from random import Random
from typing import NamedTuple


class Cell(NamedTuple):
    row: int
    column: int

    def touches(self, other: "Cell") -> bool:
        return max(abs(self.row - other.row), abs(self.column - other.column)) == 1


class Link(NamedTuple):
    """A tie between two people, who are numbered from 0."""

    first: int
    second: int
    siblings: bool


# What a tie costs, by the rows and columns between its ends. Siblings share a row, and cousins do not.
_SIBLINGS_COST = {(0, 1): 0, (1, 0): 6, (1, 1): 12}
_COUSINS_COST = {(1, 0): 0, (1, 1): 1, (0, 1): 2}
# A tie that is not between neighbours, or that crosses another, cannot be drawn.
_UNDRAWABLE = 30
_TRIES_EACH = 500
_MOST_TRIES = 12_000
_FIRST_HEAT = 14


class _Seating:
    def __init__(self, count: int, links: tuple[Link, ...], columns: int) -> None:
        self.cells = [Cell(row, column) for row in range(ceil(count / columns)) for column in range(columns)]
        # The numbers from `count` up stand for the empty cells.
        self.person_in = {cell: person for person, cell in enumerate(self.cells)}
        self.links_of: dict[int, list[Link]] = defaultdict(list)
        for link in links:
            self.links_of[link.first].append(link)
            self.links_of[link.second].append(link)
        self.tied = {frozenset(link[:2]) for link in links}

    def swap(self, one: int, other: int) -> None:
        self.cells[one], self.cells[other] = self.cells[other], self.cells[one]
        self.person_in[self.cells[one]] = one
        self.person_in[self.cells[other]] = other

    def cost_around(self, *people: int) -> int:
        links = {link for person in people for link in self.links_of[person]}
        return sum(self._cost(link) for link in links)

    def _cost(self, link: Link) -> int:
        first = self.cells[link.first]
        second = self.cells[link.second]
        apart = (abs(first.row - second.row), abs(first.column - second.column))
        if not first.touches(second):
            return _UNDRAWABLE + 2 * sum(apart)
        cost = (_SIBLINGS_COST if link.siblings else _COUSINS_COST)[apart]
        if apart == (1, 1) and self._is_crossed(first, second):
            return cost + _UNDRAWABLE
        return cost

    def _is_crossed(self, first: Cell, second: Cell) -> bool:
        corners = (Cell(first.row, second.column), Cell(second.row, first.column))
        return frozenset(self.person_in[corner] for corner in corners) in self.tied


# The party's page draws its chart after every write, and ties seldom change.
@lru_cache(maxsize=64)
def seated(count: int, links: tuple[Link, ...], columns: int) -> tuple[Cell, ...]:
    """Each person's cell, found by simulated annealing. The same family always gets the same cells."""
    seating = _Seating(count, links, columns)
    rng = Random(0)
    tries = min(_TRIES_EACH * count, _MOST_TRIES) if links else 0
    for tried in range(tries):
        one = rng.choice(rng.choice(links)[:2])
        other = rng.randrange(len(seating.cells))
        before = seating.cost_around(one, other)
        seating.swap(one, other)
        worse_by = seating.cost_around(one, other) - before
        heat = _FIRST_HEAT * (1 - tried / tries) ** 2
        if worse_by > 0 and rng.random() >= exp(-worse_by / heat):
            seating.swap(one, other)
    return tuple(seating.cells[:count])
