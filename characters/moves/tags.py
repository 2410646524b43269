"""The template tags that show a member what waits for them."""

from typing import Any

from django import template
from django.urls import reverse

from campaigns.models import Member
from characters.core.access import Visit

from .listing import waiting_for
from .places import Link, links_for

register = template.Library()


@register.inclusion_tag("characters/moves/moves.html", takes_context=True)
def your_moves(context: template.Context, visit: Visit, building: bool = False) -> dict[str, Any]:
    """What waits for the visitor about this character, unless it is done on this very page."""
    character = visit.character
    here = context["request"].path
    done_here = [here, reverse("build", args=[character.pk])] if building else [here]
    moves = waiting_for(visit.member, character) if visit.inside else []
    return {"moves": [move for move in moves if move.link not in done_here], "back": here, "about_one": True}


@register.inclusion_tag("characters/moves/moves.html")
def moves_beside_play(visit: Visit) -> dict[str, Any]:
    """The same for the live sheet, which has prompts of its own for what the table waits on."""
    moves = [move for move in waiting_for(visit.member, visit.character) if not move.prompted]
    return {"moves": moves, "back": visit.character.get_absolute_url(), "about_one": True}


@register.simple_tag(takes_context=True)
def campaign_links(context: template.Context, member: Member) -> dict[str, list[Link]]:
    """A page asks twice, in its banner and below it."""
    if "campaign_links" not in context.render_context:
        places, pages = links_for(member, context["request"].resolver_match.url_name)
        context.render_context["campaign_links"] = {"places": places, "pages": pages}
    links: dict[str, list[Link]] = context.render_context["campaign_links"]
    return links
