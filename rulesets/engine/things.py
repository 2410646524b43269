"""Gear in the log: changes of count and of details, and finding the thing that a change means.

Here a thing is a `Possession` as JSON. Its identity is its key and name, so a new price does not make a new tent.
"""

import json
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

Thing = dict[str, Any]


@dataclass
class Difference:
    # Each has the count by which it rose, or a negative one if it fell.
    counted: list[Thing] = field(default_factory=list)
    # Each `thing` as it was, with the `details` that changed. A detail that went is None.
    altered: list[dict[str, Any]] = field(default_factory=list)


def between(was: list[Thing], now: list[Thing]) -> Difference:
    counted = _net_counts(was, now)
    difference = Difference()
    for lost in [thing for thing in counted if thing["count"] < 0]:
        same = [thing for thing in counted if _identity(thing) == _identity(lost) and thing["count"] == -lost["count"]]
        if same:
            counted.remove(lost)
            counted.remove(same[0])
            before = {**lost, "count": -lost["count"]}
            difference.altered.append({"thing": before, "details": _changed_details(lost, same[0])})
    difference.counted = counted
    return difference


def _net_counts(was: list[Thing], now: list[Thing]) -> list[Thing]:
    lost = [{**thing, "count": -_count(thing)} for thing in was]
    by_stack: dict[str, Thing] = {}
    for thing in [*lost, *now]:
        net = by_stack.setdefault(_stack(thing), {**thing, "count": 0})
        net["count"] += _count(thing)
    return [thing for thing in by_stack.values() if thing["count"]]


def _changed_details(was: Thing, now: Thing) -> dict[str, int | None]:
    before = _details(was)
    after = _details(now)
    return {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}


# A character file may leave out whatever has a default.
def _count(thing: Thing) -> int:
    return int(thing.get("count", 1))


def _details(thing: Thing) -> dict[str, int]:
    return dict(thing.get("details", {}))


def _identity(thing: Thing) -> tuple[str, str]:
    return thing.get("key", ""), thing["name"]


def _stack(thing: Thing) -> str:
    """The same for all things that are listed together, under one count."""
    return json.dumps([_identity(thing), _details(thing)], sort_keys=True)


class _Likeness(IntEnum):
    NONE = 0
    # One of the two comes from no table's row.
    NAME = 1
    # Its row has been renamed.
    KEY = 2
    BOTH = 3


def _likeness(held: Thing, meant: Thing) -> _Likeness:
    held_key, held_name = _identity(held)
    key, name = _identity(meant)
    if held_key == key and held_name == name:
        return _Likeness.BOTH
    if key and held_key == key:
        return _Likeness.KEY
    if held_name == name and not (key and held_key):
        return _Likeness.NAME
    return _Likeness.NONE


def matches(held: list[Thing], meant: Thing) -> list[Thing]:
    """Those held that could be the one meant, the likeliest first."""

    def closeness(thing: Thing) -> tuple[_Likeness, int]:
        return _likeness(thing, meant), -len(_changed_details(thing, meant))

    candidates = [thing for thing in held if _likeness(thing, meant)]
    return sorted(candidates, key=closeness, reverse=True)


def holds(gear: list[Thing], meant: Thing, count: int) -> bool:
    return sum(_count(thing) for thing in matches(gear, meant)) >= count


def change_count(gear: list[Thing], owed: list[Thing], change: Thing) -> None:
    """Add or take away things. Whatever is not there to take is owed, and the next of its kind pays for it."""
    count = _count(change)
    source, target = (owed, gear) if count > 0 else (gear, owed)
    taken = _take(source, change, abs(count))
    rest = abs(count) - sum(thing["count"] for thing in taken)
    if rest:
        _put(target, {**change, "count": rest})


def alter(gear: list[Thing], meant: Thing, details: dict[str, int | None]) -> None:
    for thing in _take(gear, meant, _count(meant)):
        merged = _details(thing) | details
        _put(gear, {**thing, "details": {name: value for name, value in merged.items() if value is not None}})


def _take(held: list[Thing], meant: Thing, count: int) -> list[Thing]:
    """Remove up to `count` of a thing, and return what was removed."""
    taken = []
    for thing in matches(held, meant):
        share = min(count, _count(thing))
        if share > 0:
            taken.append({**thing, "count": share})
            thing["count"] = _count(thing) - share
            count -= share
    held[:] = [thing for thing in held if _count(thing)]
    return taken


def _put(held: list[Thing], thing: Thing) -> None:
    for stack in held:
        if stack["name"] == thing["name"] and _stack(stack) == _stack(thing):
            stack["count"] = _count(stack) + thing["count"]
            return
    held.append(thing)
