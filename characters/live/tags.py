"""The template tags of the live screens."""

import re

from django import template
from django.utils.html import format_html

from characters.models import Entry
from characters.play.buttons import with_next

from .regions import LiveScreen, version_of

register = template.Library()
register.filter("version", version_of)
register.filter("with_next", with_next)


@register.simple_tag(takes_context=True)
def region(context: template.Context, name: str) -> str:
    """The attributes of a region's own element."""
    live: LiveScreen = context["live"]
    return format_html('id="{}" data-version="{}" hx-swap-oob="morph"', name, live.version(name))


@register.filter
def without_outcome(entry: Entry) -> str:
    """Its words, for where its outcome is shown beside them."""
    return re.sub(rf":? {entry.outcome}\.$", "", entry.text, flags=re.IGNORECASE) if entry.outcome else entry.text
