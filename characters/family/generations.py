"""Which row of a drawing each person stands in."""

from collections import defaultdict
from graphlib import TopologicalSorter

from rulesets.engine.family import Person

from .tree import Edge

Couple = tuple[Person, Person]


def couples_in(edges: list[Edge]) -> dict[frozenset[Person], Couple]:
    """Partners, and then whoever else have a child together."""
    couples = [(edge.person, edge.other) for edge in edges if edge.is_partner]
    parents: dict[Person, list[Person]] = defaultdict(list)
    for edge in edges:
        if edge.is_open_parent:
            parents[edge.person].append(edge.other)
    couples += [(pair[0], pair[1]) for pair in parents.values() if len(pair) == 2]
    return {frozenset(couple): couple for couple in couples}


def families_in(people: list[Person], edges: list[Edge]) -> list[list[Person]]:
    """Those whom edges join, however distantly. The largest come first."""
    joined: dict[Person, list[Person]] = defaultdict(list)
    for edge in edges:
        joined[edge.person].append(edge.other)
        joined[edge.other].append(edge.person)
    place = {person: number for number, person in enumerate(people)}
    families, seen = [], set()
    for person in people:
        if person not in seen:
            family = [person]
            seen.add(person)
            for each in family:
                new = [other for other in dict.fromkeys(joined[each]) if other not in seen]
                seen.update(new)
                family += new
            families.append(sorted(family, key=place.__getitem__))
    return sorted(families, key=len, reverse=True)


def rows_of(family: list[Person], edges: list[Edge]) -> dict[Person, int]:
    """From 0. A child is below its parents, and a couple share a row unless one descends from the other's row."""
    level = {person: frozenset([person]) for person in family}
    children: dict[Person, list[Person]] = defaultdict(list)
    for edge in edges:
        if not edge.is_partner:
            children[edge.other].append(edge.person)

    def is_above(upper: frozenset[Person], lower: frozenset[Person]) -> bool:
        found, seen = [upper], {upper}
        for each in found:
            new = {level[child] for person in each for child in children[person]} - seen
            seen |= new
            found += new
        return lower in seen

    for first, second in couples_in(edges).values():
        if not (is_above(level[first], level[second]) or is_above(level[second], level[first])):
            joined = level[first] | level[second]
            level.update(dict.fromkeys(joined, joined))
    steps = [(level[parent], level[child]) for parent in family for child in children[parent]]
    rows = _nearest_rows(list(dict.fromkeys(level[person] for person in family)), steps)
    top = min(rows.values())
    return {person: rows[level[person]] - top for person in family}


def _nearest_rows(
    levels: list[frozenset[Person]], steps: list[tuple[frozenset[Person], frozenset[Person]]]
) -> dict[frozenset[Person], int]:
    """Each step down is one row, except where two lines of descent differ in length."""
    neighbours = defaultdict(list)
    above: dict[frozenset[Person], list[frozenset[Person]]] = {each: [] for each in levels}
    for upper, lower in steps:
        neighbours[upper].append((lower, 1))
        neighbours[lower].append((upper, -1))
        above[lower].append(upper)
    rows: dict[frozenset[Person], int] = {}
    for start in levels:
        found = [] if start in rows else [start]
        rows.setdefault(start, 0)
        for each in found:
            for other, down in neighbours[each]:
                if other not in rows:
                    rows[other] = rows[each] + down
                    found.append(other)
    for each in TopologicalSorter(above).static_order():
        rows[each] = max([rows[each], *(rows[upper] + 1 for upper in above[each])])
    return rows
