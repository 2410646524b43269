"""The family tree, as the party knows it or as the GMs do. The rules only ever read the party's."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from typing import Any
from uuid import UUID, uuid5

from django.db.models import Q

from campaigns.models import Campaign
from characters.journal.access import LONG_FIELDS
from characters.kin.ties import bond_of
from characters.models import Bond, BondKind, Character, Page, PageKind, Readers, State, Tie
from characters.play.holders import holder_of, outlook_of
from rulesets.engine import kinship
from rulesets.engine.family import FEMALE, MALE, Generations, Person
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience

MOST_PARENTS = 2
_GREATEST_AGE = 999


@dataclass(eq=False)
class Edge:
    """A bond that stands, or one step from a tie's ancestor towards its pair."""

    # Unsaved, for a tie.
    bond: Bond
    person: Person
    other: Person
    tie: "Kin | None" = None

    @property
    def is_open_parent(self) -> bool:
        return self.bond.kind == BondKind.PARENT and not (self.tie or self.bond.is_secret)

    @property
    def is_partner(self) -> bool:
        return self.bond.kind == BondKind.PARTNER

    def beyond(self, person: Person) -> Person:
        return self.other if person is self.person else self.person


@dataclass(eq=False)
class Kin:
    """A tie. Its ancestor is nobody's parent by the rules, so kin of kin stay strangers."""

    id: UUID
    bond: kinship.Bond
    ancestor: Person
    pair: tuple[Person, Person]


class Tree:
    def __init__(self, campaign: Campaign, with_secrets: bool = False, also: Collection[UUID] = ()) -> None:
        """It has the players' characters, whoever has a bond, and the pages that are wanted `also`."""
        self.campaign = campaign
        self._audiences = [Readers.PARTY, Readers.GM] if with_secrets else [Readers.PARTY]
        bonds = sorted(campaign.bonds.filter(audience__in=self._audiences), key=lambda bond: bond.is_secret)
        ties = self._made_ties()
        self.pages = self._read_pages({*also, *(end for bond in bonds for end in bond.ends)}, ties)
        self.people = {page.pk: self._person(page) for page in self.pages.values()}
        self._by_character = {page.character_id: self.people[page.pk] for page in self.pages.values()}
        self.edges: list[Edge] = []
        self.edges_of: dict[Person, list[Edge]] = defaultdict(list)
        self.ties: list[Kin] = []
        self.proposed: list[Edge] = []
        # Bonds that cannot stand beside the rest. A player is never refused on account of a secret one.
        self.set_aside: list[Edge] = []
        for tie in ties:
            self._add_tie(tie)
        for bond in bonds:
            if all(end in self.people for end in bond.ends):
                self._add_bond(Edge(bond, self.people[bond.person_id], self.people[bond.other_id]))
        for person in self.people.values():
            person.children.sort(key=by_birth)
        self.shown = [each for each in self.people.values() if self.edges_of[each] or self._is_played(each)]

    @cached_property
    def generations(self) -> Generations:
        return Generations() if self.campaign.game_is_missing else self.campaign.game.generations

    def _made_ties(self) -> list[Tie]:
        if self.campaign.game_is_missing or not self.campaign.game.kinship:
            return []
        return [tie for tie in self.campaign.ties.filter(ended=False) if tie.made]

    def _read_pages(self, ids: set[UUID], ties: list[Tie]) -> dict[UUID, Page]:
        wanted = Q(pk__in=ids | {tie.ancestor_id for tie in ties if tie.ancestor_id})
        wanted |= Q(character__in=[pk for tie in ties for pk in (tie.first_id, tie.second_id)])
        wanted |= Q(character__in=self.campaign.characters.exclude(owner=None, seat="").values("pk"))
        pages = self.campaign.pages.filter(wanted, kind=PageKind.PERSON, audience__in=self._audiences, deleted=False)
        pages = pages.exclude(character__state=State.ABANDONED).select_related("character__owner").defer(*LONG_FIELDS)
        return {page.pk: page for page in pages.order_by("created_at", "pk")}

    def _person(self, page: Page) -> Person:
        person = Person(str(page), page.pk, page.sex, page.born, page.died, page.dead)
        if self.campaign.year is not None:
            person.born_by = self.campaign.year - self.generations.of_age
        latest = page.died if page.dead else self.campaign.year
        if character := page.character:
            character.campaign = self.campaign
            self._fill_from_sheet(person, character, latest)
            person.name = page.title or character.known_as
        if person.age is None and person.born is not None and latest is not None:
            person.age = min(latest - person.born, _GREATEST_AGE)
        return person

    def _fill_from_sheet(self, person: Person, character: Character, latest: int | None) -> None:
        if character.state != State.APPROVED:
            return
        person.load = partial(_facts_of, character)
        values = character.sheet_for(Audience.PARTY).values
        if not person.sex and values.get("sex") in (MALE, FEMALE):
            person.sex = values["sex"]
        if isinstance(age := values.get(self.generations.age), int):
            person.age = age
            if person.born is None and latest is not None:
                person.born = latest - age

    def _is_played(self, person: Person) -> bool:
        page = self.pages.get(person.id)
        return bool(page and page.title and page.character and page.character.in_party and not page.character.npc)

    def _add_tie(self, tie: Tie) -> None:
        if tie.first_id not in self._by_character or tie.second_id not in self._by_character:
            return
        pair = self._by_character[tie.first_id], self._by_character[tie.second_id]
        ancestor = self.people[tie.ancestor_id] if tie.ancestor_id in self.people else self._nameless(tie, "ancestor")
        kin = Kin(tie.pk, bond_of(tie, self.campaign), ancestor, pair)
        if ancestor.id not in self.pages or not self.pages[ancestor.id].title:
            ancestor.name = f"{kin.bond.line} ancestor"
        self.ties.append(kin)
        for side, person in enumerate(pair):
            line = [ancestor, *(self._nameless(tie, f"{side} {step}") for step in range(1, kin.bond.remove)), person]
            for other, child in pairwise(line):
                bond = Bond(id=uuid5(tie.pk, str(child.id)), kind=BondKind.PARENT)
                self._join(Edge(bond, child, other, kin))

    def _nameless(self, tie: Tie, place: str) -> Person:
        person = Person(id=uuid5(tie.pk, place))
        self.people[person.id] = person
        return person

    def _add_bond(self, edge: Edge) -> None:
        if edge.bond.awaits:
            self.proposed.append(edge)
        elif self.why_not(edge):
            self.set_aside.append(edge)
        else:
            self.add(edge)

    def _join(self, edge: Edge) -> None:
        self.edges.append(edge)
        self.edges_of[edge.person].append(edge)
        self.edges_of[edge.other].append(edge)

    def add(self, edge: Edge) -> None:
        self._join(edge)
        bond, person, other = edge.bond, edge.person, edge.other
        if bond.is_secret:
            return
        if bond.kind == BondKind.PARENT:
            person.parents.append(other)
            other.children.append(person)
            person.bastard |= bond.bastard
        elif bond.kind == BondKind.FOSTERER:
            person.fosterers.append(other)
            other.fosterlings.append(person)
        else:
            for one, partner in ((person, other), (other, person)):
                one.partners.append(partner)
                one.parted += [partner] * bond.parted

    def why_not(self, edge: Edge) -> str:
        """Why the bond cannot stand in this tree. It is blank if it can."""
        person, other, kind = edge.person, edge.other, edge.bond.kind
        if person is other:
            return "A bond joins two different people."
        if any(
            each.bond.kind == kind and each.beyond(person) is other and (edge.is_partner or each.person is person)
            for each in self.edges_of[person]
            if not each.tie
        ):
            return f"{other} is {person}’s {kind} already."
        if edge.is_open_parent and len(person.parents) >= MOST_PARENTS:
            return f"{person} has two parents already. Remove one first, or add a fosterer."
        if not edge.is_partner and person in self._above(other):
            return f"{other} descends from {person}, and nobody can be their own ancestor."
        return ""

    def _above(self, person: Person) -> Iterator[Person]:
        found, seen = [person], {person}
        for each in found:
            for edge in self.edges_of[each]:
                if edge.person is each and not edge.is_partner and edge.other not in seen:
                    seen.add(edge.other)
                    found.append(edge.other)
                    yield edge.other

    def person_of(self, character: Character) -> Person:
        return self._by_character[character.pk]

    def character_of(self, person: Person) -> Character | None:
        return self.pages[person.id].character if person.id in self.pages else None


def by_birth(person: Person) -> tuple[float, bool]:
    return person.born_by if person.born is None else person.born, person.born is None


def _facts_of(character: Character) -> tuple[Any, Rulebook]:
    holder = holder_of(character.campaign, character.pk)
    assert holder
    outlook = outlook_of(holder)
    return outlook.facts, outlook.rules
