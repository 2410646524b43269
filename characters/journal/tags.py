"""The template tags of the journal, for pages outside it."""

from typing import Any

from django import template
from django.forms.utils import flatatt

from campaigns.models import Campaign, Member
from common.tags import icon

from . import showing
from .rendering import Briefing

_ICONS = {
    "person": "user",
    "place": "map-pin",
    "quest": "flag",
    "note": "sticky-note",
    "handout": "image",
    "night": "moon",
}

register = template.Library()
register.filter("attributes", flatatt)


@register.inclusion_tag("characters/journal/parts.html#briefing")
def briefing(campaign: Campaign, member: Member | None = None) -> dict[str, Any]:
    """Without a member, as a stranger reads it."""
    reading = Briefing(campaign, member)
    return {"html": reading.show(reading.text)}


@register.inclusion_tag("characters/journal/parts.html#shown")
def what_is_shown(member: Member) -> dict[str, Any]:
    return {"showing": showing.to_open(member)}


@register.simple_tag
def kind_icon(kind: str) -> str:
    return icon(_ICONS[kind])
