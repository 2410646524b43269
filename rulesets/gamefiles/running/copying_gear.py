"""The gear of a character that is copied in: the row that each line means, its marks and its place."""

import re
from dataclasses import replace

from rulesets.engine.rulebook import Rulebook
from rulesets.engine.things import Thing, named
from rulesets.engine.words import fold
from rulesets.gamefiles.blueprint import GEAR, SLOTS, Blueprint

from .changing import label_of
from .entries import Entry
from .facts import Facts
from .holding import in_its_place
from .values import Values

# The mark that the number of a “Longsword +1” goes to.
_PLUS = "plus"
_BONUS = re.compile(r"(?:^|,? )\+([0-9])(?: |$)")
_BRACKETS = re.compile(r"(?P<name>.+) \((?P<within>[^()]*)\)")
_MARK = re.compile(r"(?P<label>.+?)(?: (?P<number>[-+]?[0-9]{1,3}))?")


def gain(blueprint: Blueprint, facts: Facts, thing: Thing, rules: Rulebook) -> Thing:
    thing, marks = _understood(thing, blueprint, rules)
    placed = thing if thing.inside else in_its_place(thing, blueprint, rules)
    # A spare weapon stays in the pack, unless its line says where it is.
    if "place" in thing.cells or _has_room(placed, blueprint, facts, rules):
        thing = placed
    values, entry = _alone(thing, blueprint, facts, rules)
    changes = {key: number - each.start for key, number in marks.items() if (each := values.mark(entry, key))}
    return facts.gain(replace(thing, marks={key: change for key, change in changes.items() if change}))


def _understood(thing: Thing, blueprint: Blueprint, rules: Rulebook) -> tuple[Thing, dict[str, int]]:
    """`Sword (usage 2)`, `Sword +1` and `Sword (my father's)` each have the rules of `Sword`."""
    if thing.table:
        return thing, {}
    found = _BRACKETS.fullmatch(thing.name)
    marks = _marks_in(found["within"], blueprint) if found else {}
    stem = found["name"] if found else thing.name
    name = stem if marks else thing.name
    if _PLUS in blueprint.marks_of(GEAR) and (bonus := _BONUS.search(stem)):
        stem, marks = _BONUS.sub(" ", stem).strip(), {_PLUS: int(bonus[1]), **marks}
    kind = named(stem, blueprint.file.gear.tables, rules)
    own_name = bool(kind.table) and fold(name) != fold(kind.name)
    name = name if own_name or not kind.table else kind.name
    return replace(thing, name=name, table=kind.table, row=kind.row, own_name=own_name), marks


def marks_by_name(blueprint: Blueprint) -> dict[str, str]:
    """The keys of those that a line can give, by their keys and their labels."""
    written = {key: mark for key, mark in blueprint.marks_of(GEAR).items() if not (mark.fixed or mark.options)}
    return {fold(name): key for key, mark in written.items() for name in (key, label_of(key, mark))}


def _marks_in(text: str, blueprint: Blueprint) -> dict[str, int]:
    """None unless every part names one. A flag needs no number."""
    written, keys = blueprint.marks_of(GEAR), marks_by_name(blueprint)
    marks = {}
    for part in text.split(","):
        found = _MARK.fullmatch(part.strip())
        key = keys.get(fold(found["label"])) if found else None
        if not (found and key and (found["number"] or written[key].type == "flag")):
            return {}
        marks[key] = int(found["number"] or 1)
    return marks


def _alone(thing: Thing, blueprint: Blueprint, facts: Facts, rules: Rulebook) -> tuple[Values, Entry]:
    """The character with only this thing, which is quick to work out however long its list is."""
    values = Values(blueprint, rules, replace(facts, things=[replace(thing, id="new")]))
    return values, values[GEAR].entries[0]


def _has_room(thing: Thing, blueprint: Blueprint, facts: Facts, rules: Rulebook) -> bool:
    place = blueprint.file.gear.places.get(thing.place)
    if not (place and place.slots):
        return True
    placed = [*(each for each in facts.things if each.place), replace(thing, id="new")]
    values = Values(blueprint, rules, replace(facts, things=placed))
    there = [entry for entry in values[GEAR].entries if values.cell(entry, thing.place)]
    return sum(int(values.cell(entry, SLOTS)) * entry.count for entry in there) <= values.number(place.slots)
