"""The tree in words."""

from typing import NamedTuple

from characters.models import BondKind
from rulesets.engine.family import FEMALE, MALE, Person
from rulesets.engine.words import listed

from .tree import Edge, Tree, by_birth

# For a woman, a man, and anyone else.
_NOUNS = {
    "parent": ("mother", "father", "parent"),
    "child": ("daughter", "son", "child"),
    "partner": ("wife", "husband", "partner"),
    "sibling": ("sister", "brother", "sibling"),
    "half-sibling": ("half-sister", "half-brother", "half-sibling"),
    "grandchild": ("granddaughter", "grandson", "grandchild"),
    "grandparent": ("grandmother", "grandfather", "grandparent"),
    "nibling": ("niece", "nephew", "sibling’s child"),
    "parent’s sibling": ("aunt", "uncle", "parent’s sibling"),
    "kin": ("kinswoman", "kinsman", "kin"),
}
_ORDER = ("parent", "fosterer", "partner", "sibling", "half-sibling", "child", "fosterling")


def noun_for(relation: str, person: Person) -> str:
    return _NOUNS[relation][{FEMALE: 0, MALE: 1}.get(person.sex, 2)] if relation in _NOUNS else relation


def year_of(year: int | None) -> str:
    return "" if year is None else str(year).replace("-", "−")


def years_of(person: Person) -> str:
    born, died = year_of(person.born), year_of(person.died)
    if person.dead:
        return f"{born}–{died or '?'}" if born else f"died {died}" if died else "dead"
    return f"born {born}" if born else ""


class Relation(NamedTuple):
    """Someone as another's relative."""

    person: Person
    noun: str
    note: str = ""
    # The bond that makes them so, if it is one that can be changed.
    edge: Edge | None = None

    def __str__(self) -> str:
        return f"{self.noun} {self.person}" + (f" ({self.note})" if self.note else "")


def _role(edge: Edge, person: Person) -> str:
    """What the edge's other end is to the person."""
    if edge.is_partner or edge.person is person:
        return edge.bond.kind
    return "child" if edge.bond.kind == BondKind.PARENT else "fosterling"


def relation_by(edge: Edge, person: Person) -> Relation:
    bond, role, relative = edge.bond, _role(edge, person), edge.beyond(person)
    others = [str(each) for each in relative.parents if each is not person] if role == "child" else []
    notes = [
        f"wed in {year_of(bond.year)}" if bond.year is not None else "",
        "parted" if bond.parted else "",
        "a bastard" if bond.bastard and role == "child" else "",
        f"with {listed(others)}" if edge.is_open_parent and others else "",
        "secret" if bond.is_secret else "",
    ]
    return Relation(relative, noun_for(role, relative), ", ".join(filter(None, notes)), edge)


def relations_of(tree: Tree, person: Person) -> list[Relation]:
    found = [(_role(edge, person), relation_by(edge, person)) for edge in tree.edges_of[person] if not edge.tie]
    for sibling in person.siblings:
        role = "sibling" if set(sibling.parents) == set(person.parents) else "half-sibling"
        found.append((role, Relation(sibling, noun_for(role, sibling))))
    found.sort(key=lambda each: (_ORDER.index(each[0]), each[0] != "partner" and by_birth(each[1].person)))
    return [relation for _, relation in found] + _by_ties(tree, person)


def _by_ties(tree: Tree, person: Person) -> list[Relation]:
    relations = []
    for kin in tree.ties:
        line = f"{kin.bond.line.lower()} line"
        if person is kin.ancestor:
            relations += [Relation(each, "descendant", line) for each in kin.pair]
        elif person in kin.pair:
            other = kin.pair[kin.pair[0] is person]
            relations.append(Relation(other, "tied to", f"{kin.bond.kinship.lower()}, {line}"))
            relations.append(Relation(kin.ancestor, "ancestor", f"shared with {other}"))
    return relations


def about(person: Person) -> str:
    return ", ".join(filter(None, [years_of(person), "a bastard" * person.bastard]))


def sentence_for(tree: Tree, person: Person) -> str:
    """All but their name."""
    relations = "; ".join(map(str, relations_of(tree, person)))
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in (about(person), relations) if each)
