"""The years in a tree that cannot be true, and renumbering all of them."""

from collections.abc import Iterator
from uuid import UUID

from django.db.models import F

from campaigns.models import Campaign
from characters.models import BondKind

from .tree import Tree


def impossible(tree: Tree) -> dict[tuple[UUID, str], str]:
    """Why each cannot be true, by the id of its person or bond and what the year is of."""
    return {(key, what): why for key, what, why in _impossible(tree)}


def _impossible(tree: Tree) -> Iterator[tuple[UUID, str, str]]:
    now = tree.campaign.year
    years = [(page.pk, name, getattr(page, name)) for page in tree.pages.values() for name in ("born", "died")]
    for edge in (each for each in (*tree.edges, *tree.proposed) if not each.tie):
        bond, person, other = edge.bond, edge.person, edge.other
        years.append((bond.pk, "wed", bond.year))
        if bond.kind == BondKind.PARENT and _is_before(person.born, other.born, by=0):
            yield bond.pk, "parent", f"{other}, born in {other.born}, cannot be a parent in {person.born}."
        for each in (person, other):
            if _is_before(bond.year, each.born) or _is_before(each.died, bond.year):
                yield bond.pk, str(each.id), f"{each} was not living in {bond.year}, to be wed."
    for page in tree.pages.values():
        if _is_before(page.died, page.born):
            yield page.pk, "life", f"{page} cannot die in {page.died}, before their birth in {page.born}."
    yield from (
        (key, what, f"It is only {now}, so {year} is still to come.")
        for key, what, year in years
        # A child may be on its way.
        if _is_before(now, year, by=2)
    )


def _is_before(one: int | None, other: int | None, by: int = 1) -> bool:
    return one is not None and other is not None and one + by <= other


def renumber(campaign: Campaign, by: int) -> None:
    campaign.pages.update(born=F("born") + by, died=F("died") + by)
    for dated in (campaign.bonds, campaign.nights, campaign.turnings):
        dated.update(year=F("year") + by)
