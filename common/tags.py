"""Template tags that every page has."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any
from uuid import uuid4

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.html import format_html
from django.utils.timesince import timesince

from .requests import public_url

register = template.Library()


@register.inclusion_tag("common/parts.html#once")
def once() -> dict[str, Any]:
    """A one-use token, by which a form sent twice creates one thing."""
    return {"token": uuid4()}


@register.inclusion_tag("common/parts.html#tab", takes_context=True)
def tab(context: template.Context, label: str, view: str, *args: Any, also: str = "") -> dict[str, Any]:
    """A link that is marked as current on its own view, and on those named in `also`."""
    this_view = context["request"].resolver_match.url_name
    return {"label": label, "url": reverse(view, args=args), "current": this_view in [view, *also.split()]}


@register.simple_tag
def icon(name: str) -> str:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', _icons(), name)


@cache
def _icons() -> str:
    return static("vendor/lucide/icons.svg")


@register.simple_tag
def discord_login_is_set_up() -> bool:
    return bool(settings.DISCORD_LOGIN)


@register.simple_tag(takes_context=True)
def public_link(context: template.Context, path: str) -> str:
    return public_url(context["request"], path)


@register.filter
def ago(moment: datetime) -> str:
    """How long ago something happened. Unlike a time of day, this is right in every reader's time zone."""
    recent = timezone.now() - moment < timedelta(minutes=1)
    text = "just now" if recent else f"{timesince(moment, depth=1)} ago"
    return _time_element(moment, "ago", text)


@register.filter
def day(moment: datetime) -> str:
    """The day on which something happened: the reader's own, or in a browser without scripts the day in UTC."""
    text = dateformat.format(moment.astimezone(UTC), "j F Y")
    return _time_element(moment, "day", text)


@register.filter(name="moment")
def day_and_time(moment: datetime) -> str:
    """When something will happen: by the reader's clock, or in a browser without scripts by its own zone's."""
    return _time_element(moment, "moment", dateformat.format(moment, "l j F, H:i T"))


def _time_element(moment: datetime, shows: str, text: str) -> str:
    """Only the browser knows its reader's zone, so `static/js/times.js` rewrites the tooltip, and the text of a day."""
    in_utc = moment.astimezone(UTC)
    return format_html(
        '<time datetime="{}" title="{}" data-shows="{}">{}</time>',
        in_utc.isoformat(timespec="seconds"),
        f"{in_utc:%F %R} UTC",
        shows,
        text,
    )


@register.filter
def any_with(rows: Iterable[Any], attribute: str) -> bool:
    return any(getattr(row, attribute) for row in rows)
