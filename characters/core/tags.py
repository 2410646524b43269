"""The template tag that draws a character's sheet."""

from django import template
from django.template.loader import render_to_string
from django.urls import reverse

from characters.models import Character
from rulesets.engine.sheet import Audience

register = template.Library()


@register.simple_tag
def sheet_of(character: Character, viewer: Audience, portrait_url: str = "", alongside: bool = False) -> str:
    """The sheet as this viewer may see it. `alongside` has htmx swap it in beside whatever it asked for."""
    context = {
        "game": character.game,
        "sheet": character.sheet_for(viewer),
        "audience": viewer,
        "alongside": alongside,
    }
    if character.portrait_tag:
        url = portrait_url or reverse("portrait", args=[character.pk])
        context["portrait"] = f"{url}?{character.portrait_tag}"
    return render_to_string(character.game.sheet_template, context)
