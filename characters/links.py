"""Values that a character's replay copies from other records."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Prefetch, Q, QuerySet

from rulesets.engine.inputs import Grant

from .models import Character, Tie

_KIN = Character.objects.select_related("owner").defer("derived")


def ties_of(character: Character) -> QuerySet[Tie]:
    """The characters are fetched apart, and only if there are ties: joining them in is slow to compile."""
    ties = Tie.objects.filter(Q(first=character.pk) | Q(second=character.pk))
    return ties.prefetch_related(Prefetch("first", _KIN), Prefetch("second", _KIN))


def links_of(character: Character, grants: Sequence[Grant]) -> dict[str, Any]:
    links: dict[str, Any] = {}
    if character.game.crews:
        links["crews"] = _crews(character)
    if kinship := character.game.kinship:
        links["ties"] = [
            {
                "id": str(tie.pk),
                "name": tie.other(character).known_as,
                kinship.roll: tie.lineages[character.pk == tie.first_id],
                "face": tie.face,
                "allowed": tie.allowed or tie.other(character).fate == "dead",
                "ended": tie.ended,
            }
            # Only one that has rolled can have ties.
            for tie in (ties_of(character) if character.lineage else ())
            if (str(character.pk) in tie.kept_by if tie.ended else tie.made)
        ] + [grant.data for grant in grants if grant.kind == "tie"]
    return links


def _crews(character: Character) -> dict[str, Any]:
    crews: dict[str, Any] = {}
    aboard = Character.objects.filter(campaign=character.campaign_id, crew__isnull=False)
    for pk, mate, key, name, answers, founder in aboard.values_list(
        "pk", "name", "crew__key", "crew__name", "crew__answers", "crew__founder"
    ):
        crew = crews.setdefault(
            key, {"name": name, "answers": answers, "founder": founder == character.pk, "mates": []}
        )
        if pk != character.pk:
            crew["mates"].append(mate)
    return crews
