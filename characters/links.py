"""Values that a character's replay copies from other records."""

from typing import Any

from django.db.models import Q, QuerySet

from .models import Character, Tie


def ties_of(character: Character) -> QuerySet[Tie]:
    ties = Tie.objects.filter(Q(first=character) | Q(second=character))
    return ties.select_related("first", "second").defer("first__derived", "second__derived")


def links_of(character: Character) -> dict[str, Any]:
    links = {}
    if kinship := character.game.kinship:
        links["ties"] = [
            {
                "name": tie.other(character).name,
                kinship.roll: tie.lineages[character.pk == tie.first_id],
                "face": tie.face,
                "allowed": tie.allowed,
                "ended": tie.ended,
            }
            for tie in ties_of(character)
            if (str(character.pk) in tie.kept_by if tie.ended else tie.made)
        ]
    return links
