"""A sheet's lines as HTML. In Python, since a sheet has a hundred of them and a template for each is slow."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from django import template
from django.utils.safestring import SafeString
from django.utils.text import slugify

from .engine.sheet import Line, Reason

register = template.Library()


@register.simple_tag
def dice(faces: Iterable[int], sides: int) -> SafeString:
    drawn = "".join(
        f'<span class="die d{sides:d} face-{n}" role="img" aria-label="{n}">{n}</span>' for n in map(int, faces)
    )
    return SafeString(f'<span class="dice">{drawn}</span>')


@register.filter
def badge(origin: str) -> SafeString:
    return _badge(origin)


@lru_cache
def _badge(origin: str) -> SafeString:
    return SafeString(f'<span class="badge {slugify(origin)}">{escape(origin)}</span>')


def _reason(reason: Reason) -> str:
    faces = dice(reason.faces, reason.sides) if reason.faces else ""
    label, origin = escape(reason.label), _badge(reason.origin)
    return f"<tr><td>{label} {faces}</td><td>{origin}</td><td>{escape(reason.text)}</td></tr>"


@register.simple_tag
def value(line: Line) -> SafeString:
    text = escape(line.text)
    if not line.explained:
        return SafeString(f'<span dir="auto">{text}</span>')
    key, label = escape(line.key), escape(line.label)
    table = f"<table>{''.join(map(_reason, line.reasons))}</table>" if line.reasons else ""
    note = (
        f"<p>{escape(line.note)} {_badge(line.origin) if line.origin else ''}</p>" if line.note or line.origin else ""
    )
    return SafeString(
        f'<button type="button" class="explain" popovertarget="why-{key}">{text}</button>'
        f'<div class="why" id="why-{key}" popover role="dialog" aria-label="{label}, explained">'
        f'<p class="display">{label}: {text}</p>{table}{note}'
        f'<button type="button" class="quiet small" popovertarget="why-{key}" popovertargetaction="hide">Close</button>'
        "</div>"
    )


def _term(line: Line) -> str:
    return escape(line.label) + (f" <small>{escape(line.aside)}</small>" if line.aside else "")


@register.simple_tag
def lines(shown: Iterable[Line], style: str = "facts") -> SafeString:
    rows = "".join(f"<div><dt>{_term(line)}</dt><dd>{value(line)}</dd></div>" for line in shown or ())
    return SafeString(rows and f'<dl class="{escape(style)}">{rows}</dl>')


@register.simple_tag
def card(shown: Iterable[Line]) -> SafeString:
    rows = "".join(f"<div><dt>{escape(line.label)}</dt><dd>{escape(line.words)}</dd></div>" for line in shown or ())
    return SafeString(rows and f'<dl class="facts compact">{rows}</dl>')


@register.simple_tag
def section(title: str, shown: Iterable[Line], style: str = "facts") -> SafeString:
    return SafeString(f"<section><h3>{escape(title)}</h3>{lines(shown, style)}</section>" if shown else "")


@register.simple_tag
def items(line: Line | None) -> SafeString:
    if not (line and line.value):
        return SafeString()
    rows = "".join(f'<li dir="auto">{escape(str(item))}</li>' for item in line.value)
    return SafeString(f'<section><h3>{escape(line.label)}</h3><ul class="items">{rows}</ul></section>')


@register.simple_tag
def pairs(shown: list[Line]) -> SafeString:
    rows = "".join(
        f"<div><span>{escape(one.label + one.aside)}</span><div>{value(one)}</div>"
        f"<div>{value(other)}</div><span>{escape(other.aside + other.label)}</span></div>"
        for one, other in zip(shown[::2], shown[1::2], strict=False)
    )
    return SafeString(f'<div class="pairs">{rows}</div>')
