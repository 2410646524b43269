"""The template tags that draw dice and a sheet's lines. A game's own sheet template is built from them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import mark_safe
from django.utils.text import slugify

from .engine import figures, layout
from .engine.sheet import Line
from .prose import Attributes, Link, Prose

register = template.Library()
register.filter("signed", figures.signed)
register.filter("numeral", figures.numeral)
register.filter("body", layout.body)

Context = dict[str, Any]

_FUDGE_MARKS = "−0+"


@register.filter
def badge(origin: str) -> str:
    """Says what a rule rests on."""
    return format_html('<span class="badge {}">{}</span>', slugify(origin), origin)


class LinkedByName(Prose):
    """A sheet is kept and exported without its campaign, so its links hold names."""

    def __init__(self, finder: str) -> None:
        self.finder = finder

    def link(self, link: Link) -> tuple[str, Attributes]:
        href = f"{self.finder}?{urlencode({'title': link.name})}"
        return link.words or link.name, {"href": href} if self.finder else {}


@register.simple_tag(takes_context=True)
def markdown(context: template.Context, text: str) -> str:
    """A sheet's `finder` is the path that leads to a page by its title. One outside a campaign has none."""
    return mark_safe(LinkedByName(context.get("finder") or "").html(text))


@register.inclusion_tag("sheets/parts.html#dice")
def dice(faces: Iterable[int], sides: int) -> Context:
    return {"faces": faces, "sides": sides}


@register.inclusion_tag("sheets/parts.html#logged-dice")
def logged_dice(roll: Mapping[str, Any]) -> Context:
    """A roll as a play entry stores it."""
    _, _, sides = roll["dice"].partition("d")
    if sides == "F":
        # An imported log can hold any number.
        return {"marks": [_FUDGE_MARKS[(face - 1) % 3] for face in roll["faces"]]}
    return {"faces": roll["faces"], "sides": sides}


@register.inclusion_tag("sheets/parts.html#unrolled-dice")
def unrolled_dice(count: int, sides: int) -> Context:
    return {"blanks": range(count), "sides": sides}


@register.inclusion_tag("sheets/parts.html#value")
def value(line: Line) -> Context:
    """A line's value. If it has an explanation, a tap opens that."""
    return {"line": line}


@register.inclusion_tag("sheets/parts.html#lines")
def lines(shown: Iterable[Line], style: str = "facts") -> Context:
    """Lines with their labels. `style` is their CSS class."""
    return {"lines": shown, "style": style}


@register.inclusion_tag("sheets/parts.html#section")
def section(title: str, shown: Iterable[Line], style: str = "facts") -> Context:
    """Lines under a heading, or nothing if there are none."""
    return {"title": title, "lines": shown, "style": style}


@register.inclusion_tag("sheets/parts.html#card")
def card(shown: Iterable[Line]) -> Context:
    """A few lines without their explanations."""
    return {"lines": list(shown or ())}


@register.inclusion_tag("sheets/parts.html#items")
def items(line: Line | None) -> Context:
    """A line whose value is a list, as a section of its own."""
    return {"line": line}


@register.inclusion_tag("sheets/parts.html#pairs")
def pairs(shown: Sequence[Line]) -> Context:
    """Lines two by two, facing each other, as opposed traits are shown."""
    return {"pairs": list(zip(shown[::2], shown[1::2], strict=False))}
