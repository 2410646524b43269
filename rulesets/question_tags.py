"""The rows of a question as HTML. In Python, since a step can have eighty and a template for each is slow."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from django import template
from django.utils.safestring import SafeString

from .engine.figures import Origin, numeral
from .sheet_tags import badge
from .widgets import Widget

register = template.Library()


def _tick(kind: str, field_id: str, name: str, value: Any, picked: bool, closed: bool, words: str) -> str:
    """`words` is HTML."""
    return (
        f'<label class="option{" closed" * closed}"><input type="{kind}" id="{escape(field_id)}" name="{escape(name)}" '
        f'value="{escape(str(value))}"{" checked" * picked}{" disabled" * closed}> <span>{words}</span></label>'
    )


@register.simple_tag
def options(widget: Widget[Any], rows: Iterable[Mapping[str, Any]]) -> SafeString:
    question, field_id, name, ticks = widget.question, widget.id, widget.name, []
    kind = "radio" if question.kind == "pick_one" else "checkbox"
    for row in rows:
        option = row["option"]
        mark = "" if option.origin in (question.origin, Origin.SOURCE) else f" {badge(option.origin)}"
        about = f"Closed: {option.closed}." if option.closed else option.hint
        words = f"<b>{escape(option.label)}</b>{mark}" + (f"<small>{escape(about)}</small>" if about else "")
        ticks.append(
            _tick(kind, f"{field_id}-{option.key}", name, option.key, row["picked"], bool(option.closed), words)
        )
    return SafeString("".join(ticks))


@register.simple_tag
def single_point(widget: Widget[Any], rows: Iterable[Mapping[str, Any]]) -> SafeString:
    ticks = []
    for row in rows:
        target, then = row["target"], ", at its limit" if row["fixed"] else f" → {row['result']}"
        words = f"<b>{escape(target.label)}</b> <small>{target.base}{then}</small>"
        ticks.append(_tick("radio", row["id"], widget.name, target.key, row["moved"], row["fixed"], words))
    return SafeString("".join(ticks))


@register.simple_tag
def stepper(field_id: str, name: str, value: Any, low: int, high: int, label: Any) -> SafeString:
    button = '<button type="button" class="quiet" data-step="{}" tabindex="-1" aria-label="{} {}">{}</button>'
    label = escape(str(label))
    return SafeString(
        f'<span class="stepper">{button.format(-1, "Lower", label, "−")}'
        f'<input type="number" id="{escape(field_id)}" name="{escape(name)}" value="{escape(str(value))}" '
        f'min="{low:d}" max="{high:d}">{button.format(1, "Raise", label, "+")}</span>'
    )


@register.simple_tag
def spending(rows: Iterable[Mapping[str, Any]]) -> SafeString:
    return SafeString("".join(map(_spend, rows)))


def _spend(row: Mapping[str, Any]) -> str:
    target = row["target"]
    scores = " → ".join(numeral(score) for score in (target.base, row["result"]) if score is not None)
    words = f"<span>{escape(target.label)} {scores}</span>" + (
        f" <small>{escape(target.hint)}</small>" if target.hint else ""
    )
    if row["fixed"]:
        kept = f'<input type="hidden" name="{escape(row["name"])}" value="{escape(str(row["value"]))}">'
        return f'<div class="spend"><label>{words}</label> <small class="faded">at its limit{kept}</small></div>'
    field = stepper(row["id"], row["name"], row["value"], target.low, target.high, target.label)
    return f'<div class="spend{" taken" * row["moved"]}"><label for="{escape(row["id"])}">{words}</label>{field}</div>'
