"""The template tag that shows a member their moves."""

from typing import Any

from django import template
from django.urls import reverse

from characters.core.access import Visit

from .listing import waiting_for

register = template.Library()


@register.inclusion_tag("characters/moves/moves.html", takes_context=True)
def your_moves(context: template.Context, visit: Visit, building: bool = False) -> dict[str, Any]:
    """What waits for the visitor about this character, unless it is done on this very page."""
    character = visit.character
    here = context["request"].path
    done_here = [here, reverse("build", args=[character.pk])] if building else [here]
    moves = waiting_for(visit.member, character) if visit.inside else []
    return {"moves": [move for move in moves if move.link not in done_here], "back": here, "about_one": True}
