"""The template tags of the live screens."""

import re

from django import template
from django.utils.html import format_html

from characters.models import Entry
from characters.play.buttons import with_next

from .regions import LiveScreen, version_of

_WORDS_FOR = {"critical": "critical|success", "fumble": "fumble|failure"}

register = template.Library()
register.filter("version", version_of)
register.filter("with_next", with_next)


@register.simple_tag(takes_context=True)
def region(context: template.Context, name: str) -> str:
    """The attributes of a region's own element."""
    live: LiveScreen = context["live"]
    return format_html('id="{}" data-version="{}" hx-swap-oob="morph"', name, live.version(name))


def _outcome_in_words(entry: Entry) -> re.Match[str] | None:
    """The clause that says it: the bare word, or else a short phrase such as “success with style”."""
    if not entry.outcome:
        return None
    word = _WORDS_FOR.get(entry.outcome, re.escape(entry.outcome))
    bare = rf"[.:] (?P<said>{re.escape(entry.outcome)})(?:(?=[.,])|:)"
    phrase = rf"[.:] (?P<said>(?:[a-z]+ )?(?:{word})(?: [a-z]+){{0,2}})(?=[.,])"
    return re.search(bare, entry.text, re.I) or re.search(phrase, entry.text, re.I)


@register.filter
def verdict(entry: Entry) -> str:
    """Its outcome, in its game's own words if it has any."""
    clause = _outcome_in_words(entry)
    return clause["said"] if clause else entry.outcome


@register.filter
def without_outcome(entry: Entry) -> str:
    """Its words, for where its verdict is shown beside them."""
    clause = _outcome_in_words(entry)
    if not clause:
        return entry.text
    return entry.text[: clause.start()] + ("," if clause[0].endswith(":") else "") + entry.text[clause.end() :]
