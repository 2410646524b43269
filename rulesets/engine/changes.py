"""The difference between two sets of facts, as JSON. A play entry stores this, so no action is ever run again.

A change has `do`, `field` and `value`, and sometimes a `key` within the field.
"""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any

Json = dict[str, Any]

# What a change can do: add terms to a score, put an item in a list, drop one from it, or set a value.
ADD = "add"
PUT = "put"
DROP = "drop"
SET = "set"


def between(before: Json, after: Json) -> list[Json]:
    """The changes that turn one set of facts into the other."""
    changes: list[Json] = []
    for field, now in after.items():
        if now != before[field]:
            changes += _field_changes(field, before[field], now)
    return changes


def _field_changes(field: str, was: Any, now: Any) -> Iterable[Json]:
    if field == "scores":
        return _added_terms(was, now)
    if isinstance(now, list):
        return _list_changes(field, was, now)
    if isinstance(now, dict) and isinstance(was, dict) and was.keys() <= now.keys():
        changed = [key for key in now if now[key] != was.get(key)]
        return [{"do": SET, "field": field, "key": key, "value": now[key]} for key in changed]
    return [{"do": SET, "field": field, "value": now}]


def _added_terms(was: Json, now: Json) -> Iterator[Json]:
    """Play only ever adds terms to the end of a score."""
    for key, score in now.items():
        earlier_terms = was[key]["terms"] if key in was else []
        new_terms = score["terms"][len(earlier_terms) :]
        if new_terms:
            yield {"do": ADD, "field": "scores", "key": key, "value": new_terms}


def _list_changes(field: str, was: list[Any], now: list[Any]) -> Iterator[Json]:
    new_items = list(now)
    for item in was:
        if item in new_items:
            new_items.remove(item)
        else:
            yield {"do": DROP, "field": field, "value": item}
    for item in new_items:
        yield {"do": PUT, "field": field, "value": item}


def applied(facts: Json, changes: Iterable[Json]) -> Json:
    """A copy of the facts with the changes made."""
    facts = deepcopy(facts)
    for change in changes:
        _apply(facts, change)
    return facts


def _apply(facts: Json, change: Json) -> None:
    field = change["field"]
    value = change["value"]
    if change["do"] == ADD:
        score = facts[field].setdefault(change["key"], {"terms": []})
        score["terms"] += value
    elif change["do"] == PUT:
        facts.setdefault(field, []).append(value)
    elif change["do"] == DROP:
        # Facts that were made anew under other rules may lack the item.
        if value in facts.get(field, []):
            facts[field].remove(value)
    elif "key" in change:
        earlier = facts.get(field) or {}
        facts[field] = {**earlier, change["key"]: value}
    else:
        facts[field] = value


def builds_on(later: Iterable[Json], earlier: list[Json]) -> bool:
    """Whether a later change drops an item that an earlier one put, or sets a field that an earlier one set."""
    items_put = [(change["field"], change["value"]) for change in earlier if change["do"] == PUT]
    fields_set = {change["field"] for change in earlier if change["do"] == SET}
    for change in later:
        if change["do"] == DROP and (change["field"], change["value"]) in items_put:
            return True
        if change["do"] == SET and change["field"] in fields_set:
            return True
    return False
