"""Changing the tree: its people, and the bonds between them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID, uuid5

from django.urls import reverse

from campaigns.locking import keep_secret, writing_as_member
from campaigns.models import Member
from characters.core.history import record
from characters.journal import storing
from characters.models import Bond, BondKind, Character, EventKind, Page, PageKind, Readers
from characters.models.journal import as_a_title
from common.refusals import Refused
from rulesets.engine.family import Person

from .dates import impossible
from .shares import follow_change
from .tree import Edge, Tree

MOST_BONDS = 1_000
CHILD = "child"
ROLES = (BondKind.PARENT.value, BondKind.PARTNER.value, CHILD, BondKind.FOSTERER.value)
_GONE = "That is no longer in the tree. Reload this page."


@dataclass(frozen=True)
class Life:
    name: str
    sex: str = ""
    born: int | None = None
    died: int | None = None
    dead: bool = False


@dataclass(frozen=True)
class Addition:
    """A relative for someone: a new person, or the id of a page."""

    role: str
    who: Life | UUID
    # A child's other parent, or the parent to whom a new one is wed.
    together_with: UUID | None = None
    bastard: bool = False
    # Of a wedding.
    year: int | None = None
    secret: bool = False


def speaks_for(member: Member, character: Character | None) -> bool:
    """Anyone does for a person who has no sheet."""
    return not character or member.is_gm or character.owner_id == member.user_id


def may_describe(member: Member, tree: Tree, person: Person) -> bool:
    """Someone without a sheet is in the keeping of the players whose characters they are bound to."""
    if character := tree.character_of(person):
        return speaks_for(member, character)
    keepers = _played(tree, [edge.beyond(person) for edge in tree.edges_of[person] if not edge.tie])
    return not keepers or any(speaks_for(member, tree.character_of(each)) for each in keepers)


def _played(tree: Tree, people: list[Person]) -> list[Person]:
    return [
        each for each in people if (character := tree.character_of(each)) and not (character.npc or character.shelved)
    ]


def _concerned(tree: Tree, edge: Edge) -> list[Person]:
    """Its ends and, if it gives someone without a sheet a parent or a fosterer, the characters whose child that is."""
    is_up_to_them = edge.is_partner or tree.character_of(edge.person)
    return list(dict.fromkeys([edge.person, edge.other, *_played(tree, [] if is_up_to_them else edge.person.parents)]))


def may_remove(member: Member, tree: Tree, edge: Edge) -> bool:
    characters = [character for each in _concerned(tree, edge) if (character := tree.character_of(each))]
    is_their_proposal = bool(edge.bond.awaits) and edge.bond.by_id == member.user_id
    return is_their_proposal or not characters or any(speaks_for(member, each) for each in characters)


def may_amend(member: Member, tree: Tree, edge: Edge) -> bool:
    """Only a child's own player can make a bastard of them, and nobody can change what another is asked to agree to."""
    is_theirs = edge.is_partner or speaks_for(member, tree.character_of(edge.person))
    return is_theirs and not edge.bond.awaits and may_remove(member, tree, edge)


def answers_for(member: Member, tree: Tree, edge: Edge) -> list[str]:
    """The ids of those in a proposal whose consent is the member's to give."""
    asked = filter(None, (tree.people.get(UUID(each)) for each in edge.bond.awaits))
    theirs = [str(each.id) for each in asked if speaks_for(member, tree.character_of(each))]
    return [each for each in edge.bond.awaits if member.is_gm or each in theirs]


@contextmanager
def _writing(member: Member, *also: UUID) -> Iterator[tuple[Member, Tree]]:
    """Yields the tree as the member knows it. Players' open pages are refreshed only if they could tell."""
    with writing_as_member(member.campaign, member.user) as member:
        tree = Tree(member.campaign, member.is_gm, also)
        before, wrong = _as_players_know(member, tree, also), impossible(tree)
        yield member, tree
        tree = Tree(member.campaign, member.is_gm, also)
        if new := [why for key, why in impossible(tree).items() if key not in wrong]:
            raise Refused(new[0])
        if _as_players_know(member, tree, also) == before:
            keep_secret(member.campaign)
        else:
            follow_change(member)


def _as_players_know(member: Member, theirs: Tree, also: tuple[UUID, ...]) -> object:
    tree = Tree(member.campaign, also=also) if member.is_gm else theirs
    people = [(each.id, each.name, each.sex, each.born, each.died, each.dead) for each in tree.people.values()]
    bonds = [edge.bond for edge in (*tree.edges, *tree.proposed, *tree.set_aside)]
    return people, [(bond.pk, bond.kind, bond.bastard, bond.year, bond.parted, bond.awaits) for bond in bonds]


def _person(tree: Tree, page_id: UUID) -> Person:
    if page_id not in tree.pages:
        raise Refused(_GONE)
    return tree.people[page_id]


def edge_in(tree: Tree, bond_id: UUID) -> Edge | None:
    edges = (*tree.edges, *tree.proposed, *tree.set_aside)
    return next((edge for edge in edges if edge.bond.pk == bond_id and not edge.tie), None)


def add(member: Member, page_id: UUID, addition: Addition, token: UUID) -> None:
    """The same token again adds nothing."""
    named = [each for each in (addition.who, addition.together_with) if isinstance(each, UUID)]
    with _writing(member, page_id, *named) as (member, tree):
        if Bond.objects.filter(pk=token).exists() or Page.objects.filter(pk=token).exists():
            return
        if addition.secret and not member.is_gm:
            raise Refused("Only a GM can keep a bond secret.")
        person = _person(tree, page_id)
        is_secret = addition.secret or not tree.pages[page_id].is_shared
        who = addition.who
        relative = _person(tree, who) if isinstance(who, UUID) else _new_person(member, tree, who, is_secret, token)
        kind = BondKind.PARENT if addition.role == CHILD else BondKind(addition.role)
        ends = (relative, person) if addition.role == CHILD else (person, relative)
        _bind(member, tree, Edge(Bond(id=token, kind=kind), *ends), addition)
        if addition.together_with and kind == BondKind.PARENT:
            second = BondKind.PARENT if addition.role == CHILD else BondKind.PARTNER
            edge = Edge(Bond(id=uuid5(token, "with"), kind=second), relative, _person(tree, addition.together_with))
            # They may be that child's parent, or that parent's partner, already.
            if edge.other not in (relative.partners if edge.is_partner else relative.parents):
                _bind(member, tree, edge, addition)


def _new_person(member: Member, tree: Tree, life: Life, is_secret: bool, page_id: UUID) -> Person:
    page = Page(id=page_id, kind=PageKind.PERSON, audience=Readers.GM if is_secret else Readers.PARTY)
    _describe(page, life)
    storing.add_pages(member, [page])
    tree.pages[page.pk] = page
    return Person(page.title, page.pk)


def _describe(page: Page, life: Life) -> None:
    page.sex, page.born = life.sex, life.born
    if not page.character:
        page.title = as_a_title(life.name)
        page.dead = life.dead or life.died is not None
    page.died = life.died if page.dead else None


def _bind(member: Member, tree: Tree, edge: Edge, addition: Addition) -> None:
    bond, ends = edge.bond, (edge.person, edge.other)
    bond.campaign, bond.by, bond.person_id, bond.other_id = member.campaign, member.user, ends[0].id, ends[1].id
    bond.bastard = addition.bastard and bond.kind == BondKind.PARENT
    bond.year = addition.year if edge.is_partner else None
    if addition.secret or not all(tree.pages[end.id].is_shared for end in ends):
        bond.audience = Readers.GM
    if why := tree.why_not(edge):
        raise Refused(why)
    if any((each.bond.kind, {each.person, each.other}) == (bond.kind, set(ends)) for each in tree.proposed):
        raise Refused("That has been proposed already, and waits for an answer.")
    if len(tree.edges) + len(tree.proposed) + len(tree.set_aside) >= MOST_BONDS:
        raise Refused(f"A tree holds {MOST_BONDS:,} bonds.")
    bond.awaits = [str(each.id) for each in _concerned(tree, edge) if not speaks_for(member, tree.character_of(each))]
    bond.save(force_insert=True)
    if not bond.awaits:
        tree.add(edge)
    _tell(member, tree, edge, "is proposed" if bond.awaits else "is added")


def _tell(member: Member, tree: Tree, edge: Edge, what: str) -> None:
    """Tell the players whom it concerns, unless it is their own doing."""
    for end in () if edge.bond.is_secret else _concerned(tree, edge):
        character = tree.character_of(end)
        if character and character.owner_id != member.user_id and (character.owner_id or not member.is_gm):
            fields = {"detail": f"{edge.other} {what} as {edge.person}’s {edge.bond.kind}."}
            fields["link"] = reverse(
                "person", args=[member.campaign_id, (end if end is edge.other else edge.person).id]
            )
            is_asked = str(end.id) in edge.bond.awaits and what == "is proposed"
            record(character, EventKind.FAMILY, member.user, news=True, prompts=is_asked, **fields)


def accept(member: Member, bond_id: UUID) -> None:
    with _writing(member) as (member, tree):
        edge = edge_in(tree, bond_id)
        if not edge:
            raise Refused("That proposal is no longer open.")
        if not edge.bond.awaits:
            return
        if not (agreeing := answers_for(member, tree, edge)):
            raise Refused("It is for the other player to accept this.")
        if why := tree.why_not(edge):
            raise Refused(why)
        edge.bond.awaits = [each for each in edge.bond.awaits if each not in agreeing]
        edge.bond.save(update_fields=["awaits"])
        _tell(member, tree, edge, "is accepted")


def remove(member: Member, bond_id: UUID) -> None:
    """Or decline or withdraw it. Both people stay in the journal."""
    with _writing(member) as (member, tree):
        if edge := edge_in(tree, bond_id):
            if not may_remove(member, tree, edge):
                raise Refused("Only that character’s player or a GM can remove this bond.")
            edge.bond.delete()
            _tell(member, tree, edge, "is turned down" if edge.bond.awaits else "is removed")


def amend(member: Member, bond_id: UUID, bastard: bool = False, year: int | None = None, parted: bool = False) -> None:
    with _writing(member) as (member, tree):
        edge = edge_in(tree, bond_id)
        if not edge:
            raise Refused(_GONE)
        if not may_amend(member, tree, edge):
            raise Refused("Only that character’s player or a GM can change this bond.")
        if edge.is_partner:
            member.campaign.bonds.filter(pk=bond_id).update(year=year, parted=parted)
        elif edge.bond.kind == BondKind.PARENT:
            # A child is a bastard, or is not, to both of its parents.
            alike = [
                each.bond.pk
                for each in tree.edges_of[edge.person]
                if each.is_open_parent and each.person is edge.person
            ]
            changed = alike if bond_id in alike else [bond_id]
            member.campaign.bonds.filter(pk__in=changed).update(bastard=bastard)


def reveal(member: Member, bond_id: UUID, in_place_of: UUID | None = None) -> None:
    """Make a secret bond known. The parent whom it replaces becomes a fosterer."""
    with _writing(member) as (member, tree):
        edge = edge_in(tree, bond_id)
        if not (edge and member.is_gm):
            raise Refused(_GONE)
        if not edge.bond.is_secret:
            return
        for end in (edge.person, edge.other):
            _share_name(member, end.id)
        open_parents = member.campaign.bonds.filter(person=edge.person.id, kind=BondKind.PARENT, audience=Readers.PARTY)
        if in_place_of and edge.bond.kind == BondKind.PARENT:
            open_parents.filter(other=in_place_of).update(kind=BondKind.FOSTERER, bastard=False)
        edge.bond.audience = Readers.PARTY
        known = Tree(member.campaign, also=edge.bond.ends)
        if why := known.why_not(Edge(edge.bond, known.people[edge.person.id], known.people[edge.other.id])):
            raise Refused(why)
        edge.bond.save(update_fields=["audience"])
        _tell(member, tree, edge, "is revealed")


def _share_name(member: Member, page_id: UUID) -> None:
    """All else on a secret page becomes its secret part."""
    page = member.campaign.pages.get(pk=page_id)
    if page.is_shared:
        return
    if page.character_id:
        raise Refused(f"{page} is a hidden NPC. Show them to the party first.")
    was = copy(page)
    page.audience, page.text, page.secret_text = Readers.PARTY, "", f"{page.text}\n\n{page.secret_text}".strip()
    page.pictures.update(secret=True)
    storing.save(member, page, was)


def describe(member: Member, page_id: UUID, changes: Mapping[str, Any]) -> None:
    """The changes are to the fields of a `Life`. A character's name, and whether it lives, are its sheet's."""
    with _writing(member, page_id) as (member, tree):
        if not may_describe(member, tree, _person(tree, page_id)):
            raise Refused("Only a GM, or the player whose family they are of, can do that.")
        page = member.campaign.pages.get(pk=page_id)
        was = copy(page)
        life = Life(page.title, page.sex, page.born, page.died, page.dead and page.died is None)
        _describe(page, replace(life, **changes))
        storing.save(member, page, was)
