"""What the family's templates show."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from campaigns.models import Member
from characters.core.access import Visit
from characters.models import Character, Deed, Page
from characters.play import log
from rulesets.engine.family import Person
from rulesets.engine.play import Action

from . import portraits, writes
from .drawing import Drawing, around
from .standing import House, houses_of
from .tree import Edge, Tree, by_birth
from .turning import OLDER, come_of_age, latest_turning
from .words import Relation, about, relation_by, relations_of, sentence_for
from .year import Year


class Proposal(NamedTuple):
    relation: Relation
    may_accept: bool
    may_remove: bool


@dataclass
class TreePage:
    """The whole tree, or the part of it around one person."""

    member: Member
    tree: Tree
    person: Person | None = None

    @cached_property
    def people(self) -> list[Person]:
        return around(self.tree, self.person) if self.person else self.tree.shown

    @cached_property
    def drawing(self) -> Drawing:
        return Drawing(self.tree, self.people, portraits.addresses(self.tree, self.people))

    @property
    def in_words(self) -> list[tuple[Person, str]]:
        return [(card.person, sentence_for(self.tree, card.person)) for card in self.drawing.cards]

    @cached_property
    def houses(self) -> list[House]:
        has_secrets = self.member.is_gm and self.tree.generations.standing
        return houses_of(Tree(self.tree.campaign) if has_secrets else self.tree)

    @property
    def standing_label(self) -> str:
        return self.tree.generations.standing.capitalize()

    @property
    def page(self) -> Page:
        assert self.person
        return self.tree.pages[self.person.id]

    @property
    def about(self) -> str:
        assert self.person
        age = f"aged {self.person.age}" if self.person.age is not None and self.person.age >= 0 else ""
        return ", ".join(filter(None, [about(self.person), age]))

    @cached_property
    def visit(self) -> Visit | None:
        """If the person has a sheet that the member may open."""
        visit = Visit(self.member, self.page.character) if self.page.character else None
        return visit if visit and visit.may_look else None

    @property
    def may_describe(self) -> bool:
        assert self.person
        return self.member.may_write and writes.may_describe(self.member, self.tree, self.person)

    @property
    def may_have_heirs(self) -> bool:
        return bool(self.visit and self.visit.may_act and self.visit.character.in_play and not self.visit.character.npc)

    @property
    def relations(self) -> list[tuple[Relation, bool]]:
        """Each with whether its bond is the member's to change."""
        assert self.person
        return [(each, self._may_remove(each.edge)) for each in relations_of(self.tree, self.person)]

    def _may_remove(self, edge: Edge | None) -> bool:
        return bool(edge and self.member.may_write and writes.may_remove(self.member, self.tree, edge))

    @property
    def proposals(self) -> list[Proposal]:
        return [
            Proposal(relation, bool(writes.answers_for(self.member, self.tree, edge)), self._may_remove(edge))
            for edge, relation in self._theirs(self.tree.proposed)
        ]

    @property
    def set_aside(self) -> list[tuple[Relation, str]]:
        return [(relation, self.tree.why_not(edge)) for edge, relation in self._theirs(self.tree.set_aside)]

    def _theirs(self, edges: list[Edge]) -> list[tuple[Edge, Relation]]:
        assert self.person
        return [(edge, relation_by(edge, self.person)) for edge in edges if self.person in (edge.person, edge.other)]


class Progress(NamedTuple):
    """One character's part in a turning."""

    visit: Visit
    tasks: list[Action[Any]]
    entries: list[log.ShownEntry]

    @property
    def is_done(self) -> bool:
        return not (self.tasks or self.visit.character.urgent)


class YearPage:
    def __init__(self, member: Member) -> None:
        self.member = member
        self.year = Year(member.campaign)
        self.turning = self.year.turning
        self.latest = latest_turning(member.campaign)

    @cached_property
    def progress(self) -> list[Progress]:
        """In the turning that is open, or else in the last. The reader's own come first."""
        deeds: list[Deed] = list(self.latest.deeds.exclude(key=OLDER)) if self.latest else []
        entries = log.shown(self.member, log.readable(self.member).filter(action__in=[deed.pk for deed in deeds]))
        whose = {deed.pk: deed.character_id for deed in deeds}
        everyone = self.year.taking_part if self.turning else self.member.campaign.characters.none()
        characters = everyone | self.member.campaign.characters.filter(pk__in=whose.values(), hidden=False)
        rows = [
            Progress(
                Visit(self.member, character),
                self.year.tasks(character),
                [each for each in reversed(entries) if whose[each.entry.action] == character.pk],
            )
            for character in characters.select_related("owner").defer("derived")
        ]
        return sorted(rows, key=lambda row: not row.visit.owns)

    @property
    def unfinished(self) -> list[Character]:
        return [row.visit.character for row in self.progress if not row.is_done]

    @property
    def of_age(self) -> list[Person]:
        return come_of_age(self.year.tree) if self.latest and not self.turning else []

    @property
    def children(self) -> list[Person]:
        """Those who will come of age as it closes."""
        tree = self.year.tree
        people = (each for each in tree.shown if not (each.dead or tree.character_of(each)))
        return sorted((each for each in people if each.age == tree.generations.of_age - 1), key=by_birth)
