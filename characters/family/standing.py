"""How the houses rank, in a game that ranks them."""

from collections import defaultdict
from typing import NamedTuple

from rulesets.engine.family import Person
from rulesets.engine.sheet import Audience

from .shares import Shares
from .tree import Tree


class House(NamedTuple):
    name: str
    total: int
    # Its living members, each with their score, the greatest first.
    members: list[tuple[Person, int]]


def houses_of(tree: Tree) -> list[House]:
    """The greatest first."""
    house, score = tree.generations.house, tree.generations.standing
    if not (house and score):
        return []
    Shares(tree)
    characters = {each: character for each in tree.shown if each.load and (character := tree.character_of(each))}
    sheets = {each: character.sheet_for(Audience.PARTY).values for each, character in characters.items()}
    members: dict[str, list[tuple[Person, int]]] = defaultdict(list)
    for person in (each for each in tree.shown if not each.dead):
        if (head := _head_of(person)) and (name := sheets[head].get(house)):
            members[name].append((person, sheets[person].get(score, 0) if person.load else person.score(score)))
    houses = [
        House(name, sum(held for _, held in each), sorted(each, key=lambda member: -member[1]))
        for name, each in members.items()
    ]
    return sorted(houses, key=lambda each: (-each.total, each.name))


def _head_of(person: Person) -> Person | None:
    """Someone with no house by birth is of their partner's, or their child's."""
    by_blood = (each if each.load else each.head for each in (person, person.spouse) if each)
    return next(filter(None, by_blood), None) or next((each for each in person.descendants() if each.load), None)
