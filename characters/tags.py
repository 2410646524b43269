from functools import cache, lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from rulesets.engine.game import Game
from rulesets.engine.sheet import Audience

from .models import Character
from .stored_sheets import read

register = template.Library()


@register.simple_tag
def sheet_of(character: Character, viewer: Audience, portrait: str = "", alongside: bool = False) -> str:
    """`alongside` marks it to be swapped in beside whatever htmx asked for."""
    tag = character.portrait_tag
    portrait = tag and f"{portrait or reverse('portrait', args=[character.pk])}?{tag}"
    return _drawn(character.game, character.derived, viewer, portrait, alongside)


@lru_cache(maxsize=64)
def _drawn(game: Game[Any], stored: str, viewer: Audience, portrait: str, alongside: bool) -> str:
    context = {
        "game": game,
        "sheet": read(stored, viewer),
        "audience": viewer,
        "portrait": portrait,
        "alongside": alongside,
    }
    return render_to_string(game.sheet_template, context)


@register.filter
@cache
def step_options(game: Game[Any]) -> str:
    return format_html_join("", '<option value="{}">{}</option>', ((step.key, step.title) for step in game.all_steps))


@register.simple_tag
def step_list(steps: list[dict[str, Any]]) -> str:
    """Nothing in it is a user's text."""

    def shown(step: dict[str, Any]) -> str:
        if not step["url"]:
            return f"<span>{step['title']}</span>"
        marks = (
            '<span class="visually-hidden">, done</span>' * step["done"]
            + ' <span class="badge new">note</span>' * step["commented"]
        )
        current = ' aria-current="step"' * step["current"]
        return f'<a href="{step["url"]}" hx-get="{step["url"]}" hx-push-url="true"{current}>{step["title"]}{marks}</a>'

    return SafeString(
        "".join(("<li class='done'>" if step["done"] else "<li>") + shown(step) + "</li>" for step in steps)
    )
