"""Who could take a character's place, and beginning one of them."""

from typing import NamedTuple
from uuid import UUID

from campaigns.locking import writing_as_member
from campaigns.models import Member
from characters.building import attempts
from characters.core import links
from characters.core.journal import new_character
from characters.core.locking import read_again, require_insider
from characters.core.sheets import rebuild
from characters.models import Character
from common.refusals import Refused
from rulesets.engine.family import Person

from .tree import Tree, by_birth
from .words import noun_for

# By the generations up to a shared forebear, and then down.
_KIN = {
    (0, 1): "child",
    (0, 2): "grandchild",
    (1, 1): "sibling",
    (1, 2): "nibling",
    (2, 2): "cousin",
    (1, 0): "parent",
    (2, 1): "parent’s sibling",
    (2, 0): "grandparent",
}
_ORDER = ["child", "fosterling", "grandchild", "sibling", "partner"]


class Heir(NamedTuple):
    person: Person
    relation: str
    # Why they cannot be played yet, or by this player. It is blank if they can.
    closed: str


def _removes(person: Person) -> dict[Person, int]:
    removes = {person: 0}
    for forebear in (person, *person.forebears()):
        for parent in forebear.parents:
            removes.setdefault(parent, removes[forebear] + 1)
    return removes


def _relations(tree: Tree, person: Person) -> dict[Person, str]:
    own = _removes(person)
    relations = dict.fromkeys(person.fosterlings, "fosterling") | dict.fromkeys(person.partners, "partner")
    for each in tree.shown:
        ways = [(own[forebear], down) for forebear, down in _removes(each).items() if forebear in own]
        if ways and (each not in relations or each in person.children):
            relations[each] = _KIN.get(min(ways, key=sum), "kin")
    return relations


def heirs_of(tree: Tree, character: Character) -> list[Heir]:
    """Its living kin who have no sheet, the nearest and the eldest first."""
    relations = _relations(tree, tree.person_of(character))
    living = [each for each in relations if not (each.dead or tree.character_of(each)) and tree.pages[each.id].title]
    order = [*_ORDER, *_KIN.values(), "kin"]
    living.sort(key=lambda each: (order.index(relations[each]), by_birth(each)))
    return [Heir(each, noun_for(relations[each], each), _why_closed(tree, character, each)) for each in living]


def _why_closed(tree: Tree, character: Character, heir: Person) -> str:
    of_age = tree.generations.of_age
    if not heir.is_grown(of_age):
        return f"Comes of age in {(heir.born or 0) + of_age}."
    parents = [each for each in map(tree.character_of, heir.parents) if each and not (each.npc or each.shelved)]
    if parents and character.player not in [each.player for each in parents]:
        return f"{parents[0]}’s child, so {parents[0].player}’s to play."
    return ""


def begin(member: Member, character: Character, page_id: UUID, token: UUID) -> Character:
    """The heir is for the character's player, or for the seat that is kept for them."""
    with writing_as_member(member.campaign, member.user) as member:
        campaign = member.campaign
        character = read_again(campaign, character)
        require_insider(member, character)
        begun = campaign.characters.filter(page=page_id, owner=character.owner_id, seat=character.seat, heir=True)
        if earlier := begun.first():
            return earlier
        if character.npc or not character.in_play:
            raise Refused("Only a player’s character that has been approved can have an heir.")
        heir = next((each for each in heirs_of(Tree(campaign), character) if each.person.id == page_id), None)
        if not heir or heir.closed:
            raise Refused(f"{heir.person} cannot be played. {heir.closed}" if heir else "They can no longer be played.")
        page = campaign.pages.get(pk=page_id)
        if not character.owner:
            seated = new_character(campaign, page, seat=character.seat, token=token)
            links.follow_beginning(seated, member.user)
            rebuild(seated)
            return seated
        if draft := attempts.under_way(campaign, character.owner).first():
            raise Refused(f"{draft.known_as} is under way. It must be approved before an heir is begun.")
        return attempts.new_attempt(campaign, character.owner, token, page)
