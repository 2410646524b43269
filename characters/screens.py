"""Questions, dice and remarks, arranged for a page. Steps and play actions share this."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any

from rulesets.engine.ask import Asked, Item, Thrown
from rulesets.engine.sheet import figure_line
from rulesets.posted import Posted


def roll_view(item: Thrown, form: Posted, errors: dict[str, str]) -> dict[str, Any]:
    throw = item.throw
    return {
        "throw": throw,
        "faces": item.faces,
        "waiting": item.faces is None,
        "outcome": item.outcome,
        "wordy": bool(throw.chance) or len(item.outcome) > 3,
        "chance": throw.chance and figure_line(f"chance.{throw.key}", throw.label, throw.chance, "", "{}%".format),
        "typed": form.data.get(f"dice.{throw.key}", ""),
        "error": errors.get(throw.key, ""),
    }


def blocks(items: Iterable[Item], form: Posted, quiet: bool, roll: Callable[[Thrown], Any]) -> list[dict[str, Any]]:
    """In order, with neighbours of a kind together."""

    def shown(item: Item) -> Any:
        if isinstance(item, Asked):
            widget = form.widget(item.question, quiet)
            return replace(widget, value=item.answer, locked=item.given, error="") if item.given else widget
        return roll(item) if isinstance(item, Thrown) else item

    return [{"kind": kind, "items": list(map(shown, run))} for kind, run in groupby(items, lambda item: item.kind)]
