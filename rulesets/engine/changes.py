"""What a play entry stores: the resolved differences between facts, as JSON. No action is ever run again."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any

Json = dict[str, Any]


def between(before: Json, after: Json) -> list[Json]:
    return [
        change for field, now in after.items() if now != before[field] for change in _field(field, before[field], now)
    ]


def _field(field: str, was: Any, now: Any) -> Iterator[Json]:
    if field == "scores":
        for key, score in now.items():
            if terms := score["terms"][len(was.get(key, {"terms": []})["terms"]) :]:
                yield {"do": "add", "field": field, "key": key, "value": terms}
    elif isinstance(now, list):
        fresh = list(now)
        for item in was:
            if item in fresh:
                fresh.remove(item)
            else:
                yield {"do": "drop", "field": field, "value": item}
        yield from ({"do": "put", "field": field, "value": item} for item in fresh)
    elif isinstance(now, dict) and isinstance(was, dict) and was.keys() <= now.keys():
        yield from (
            {"do": "set", "field": field, "key": key, "value": now[key]} for key in now if now[key] != was.get(key)
        )
    else:
        yield {"do": "set", "field": field, "value": now}


def applied(facts: Json, changes: Iterable[Json]) -> Json:
    """Facts that were made anew under other rules may lack what a change drops. It is then passed over."""
    facts = deepcopy(facts)
    for change in changes:
        field, value = change["field"], change["value"]
        if change["do"] == "add":
            facts[field].setdefault(change["key"], {"terms": []})["terms"] += value
        elif change["do"] == "put":
            facts.setdefault(field, []).append(value)
        elif change["do"] == "drop":
            if value in facts.get(field, []):
                facts[field].remove(value)
        elif "key" in change:
            facts[field] = {**(facts.get(field) or {}), change["key"]: value}
        else:
            facts[field] = value
    return facts


def builds_on(later: Iterable[Json], earlier: list[Json]) -> bool:
    """Whether undoing the earlier changes would leave the later ones without their footing."""
    placed = [(one["field"], one["value"]) for one in earlier if one["do"] == "put"]
    replaced = {one["field"] for one in earlier if one["do"] == "set"}
    return any(
        (one["do"] == "drop" and (one["field"], one["value"]) in placed)
        or (one["do"] == "set" and one["field"] in replaced)
        for one in later
    )
