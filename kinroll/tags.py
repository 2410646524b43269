"""Template tags that every page has."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from django import template
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.timesince import timesince

from rulesets.engine import figures
from rulesets.engine.dice import Dice
from rulesets.sheet_tags import dice

register = template.Library()
register.filter("signed", figures.signed)
register.filter("numeral", figures.numeral)


@register.simple_tag
def once() -> str:
    """A one-use token, by which a form sent twice creates one thing."""
    return format_html('<input type="hidden" name="token" value="{}">', uuid4())


@register.simple_tag
def logged_dice(roll: Mapping[str, Any]) -> str:
    thrown = Dice.parse(roll["dice"])
    if not thrown.fudge:
        return dice(roll["faces"], thrown.sides)
    marks = (("−0+"[(face - 1) % 3],) for face in roll["faces"])
    return format_html(
        '<span class="dice">{}</span>', format_html_join("", '<span class="die d6 fudge">{}</span>', marks)
    )


@register.simple_tag
def unrolled_dice(count: int, sides: int) -> str:
    blanks = format_html_join("", '<span class="die d{} unrolled">?</span>', [(sides,)] * count)
    return format_html('<span class="dice" aria-hidden="true">{}</span>', blanks)


@register.filter
def ago(moment: datetime) -> str:
    """Relative, so that it is right in every reader's time zone."""
    text = "just now" if timezone.now() - moment < timedelta(minutes=1) else f"{timesince(moment, depth=1)} ago"
    return format_html('<time datetime="{}" title="{}">{}</time>', moment.isoformat(), f"{moment:%F %R} UTC", text)


@register.filter
def any_with(rows: Iterable[Mapping[str, Any]], key: str) -> bool:
    return any(row[key] for row in rows)


@register.simple_tag(takes_context=True)
def tab(context: template.Context, label: str, view: str, *args: Any, also: str = "") -> str:
    """A link that is marked as current on its own view, and on those named in `also`."""
    current = context["request"].resolver_match.url_name in [view, *also.split()]
    link = '<a href="{}" aria-current="page">{}</a>' if current else '<a href="{}">{}</a>'
    return format_html(link, reverse(view, args=args), label)
