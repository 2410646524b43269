"""The template tag that shows a member their moves."""

from typing import Any

from django import template

from characters.core.access import Visit

from .listing import waiting_for

register = template.Library()


@register.inclusion_tag("characters/moves/moves.html", takes_context=True)
def your_moves(context: template.Context, visit: Visit, back: str = "") -> dict[str, Any]:
    """What waits for the visitor about this character, unless it is done on this very page."""
    here = back or context["request"].path
    moves = waiting_for(visit.member, visit.character) if visit.inside else []
    return {"moves": [move for move in moves if move.link != here], "back": here, "about_one": True}
