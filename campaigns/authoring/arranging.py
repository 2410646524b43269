"""Adding, changing, moving and removing a sheet's parts. Doing any of it twice is the same as doing it once."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from campaigns.models import Unplayable
from rulesets.engine.sheet_parts import SheetPart
from rulesets.engine.words import listed

Parts = Sequence[SheetPart]
# Gives the key by which other parts name this one.
Naming = Callable[[SheetPart], str]


def with_part(parts: Parts, part: SheetPart) -> list[SheetPart]:
    """One that is new to its section goes at the end of it."""
    if any(each.key == part.key and each.section == part.section for each in parts):
        return [part if each.key == part.key else each for each in parts]
    return [*(each for each in parts if each.key != part.key), part]


def with_new_parts(parts: Parts, new: Parts, name_of: Naming) -> list[SheetPart]:
    """A skill that joins several others is rolled as they all are."""
    scores = [part for part in new if part.kind == "score"]
    fellows = {name_of(each) for each in parts if scores and each.kind == "score" and each.section == scores[0].section}

    def extended(part: SheetPart) -> SheetPart:
        rolls_them_all = part.kind == "roll" and len(fellows) > 1 and fellows.issubset(part.lines)
        return replace(part, lines=(*part.lines, *map(name_of, scores))) if rolls_them_all else part

    return [*map(extended, parts), *new]


def moved(parts: Parts, key: str, before: str) -> list[SheetPart]:
    places = {part.key: place for place, part in enumerate(parts)}
    order = list(parts)
    if key in places and before in places and places[before] < places[key]:
        order.insert(places[before], order.pop(places[key]))
    return order


def without(parts: Parts, key: str, name_of: Naming) -> list[SheetPart]:
    """A section takes its parts with it. A roll that has other scores just loses these."""
    going = [part for part in parts if key in (part.key, part.section)]
    if kept_by_the_file := [part.label for part in going if part.kind == "line"]:
        raise Unplayable(f"The game’s file makes {listed(kept_by_the_file[:5])}. Move that to another section first.")
    gone = set(map(name_of, going))
    left = []
    for part in (part for part in parts if part not in going):
        lines = tuple(line for line in part.lines if line not in gone)
        if lines != part.lines and not (part.kind == "roll" and lines):
            needed = listed(each.label for each in going if name_of(each) in part.lines[:5])
            raise Unplayable(f"{part.label} uses {needed or 'it'}. Change or remove {part.label} first.")
        left.append(replace(part, lines=lines))
    return left


def resting_on(part: SheetPart, parts: Parts, name_of: Naming) -> set[str]:
    """The names of the part, and of all that are worked out from it."""
    names = {name_of(part)}
    while more := {name_of(each) for each in parts if not names.isdisjoint(each.lines)} - names:
        names |= more
    return names
