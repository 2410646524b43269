"""The family tree's route."""

from typing import Any

from ninja import Router

from characters.family.tree import Edge, Tree
from rulesets.engine.family import Person

from . import schemas
from .reading import FAULTS
from .tokens import ApiRequest

router = Router()


def _person(tree: Tree, person: Person) -> dict[str, Any]:
    character = tree.character_of(person)
    known = {name: getattr(person, name) for name in ("id", "name", "sex", "born", "died", "dead")}
    return known | {"character": character and character.pk, "has_page": person.id in tree.pages}


def _bond(edge: Edge) -> dict[str, Any]:
    known = {name: getattr(edge.bond, name) for name in ("id", "kind", "audience", "bastard", "year", "parted")}
    return known | {"person": edge.person.id, "other": edge.other.id, "tie": edge.tie and edge.tie.id}


@router.get("/family", response={200: schemas.Family, **FAULTS})
def family(request: ApiRequest) -> dict[str, Any]:
    """The family tree, as far as you may see it. A bond that is only proposed is left out."""
    reader = request.auth.reader
    tree = Tree(reader.campaign, with_secrets=reader.is_gm)
    people = [_person(tree, person) for person in tree.shown]
    return {"year": reader.campaign.year, "people": people, "bonds": [_bond(edge) for edge in tree.edges]}
