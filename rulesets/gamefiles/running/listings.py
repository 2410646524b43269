"""A game file's lists and things, with their marks and all that can be done with each."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial

from rulesets.engine.actions.actors import Kind
from rulesets.engine.lists import ENTRY, MARK_IN, Item, Listing, Lists, Mark
from rulesets.engine.play import Actor
from rulesets.engine.rolls import Rolls
from rulesets.engine.rulebook import FULL_TEXT
from rulesets.engine.taps import Tap
from rulesets.gamefiles.blueprint import GEAR, Blueprint
from rulesets.gamefiles.tables import title_from

from .changing import label_of
from .entries import Entry
from .facts import Facts
from .options import options_in, values_of
from .taking import meaning_of
from .values import Values

# More would push the rest of the tab several screens down.
_MOST_UNFOLDED = 16


def lists_of(blueprint: Blueprint, rolls: Rolls[Facts]) -> Lists[Facts]:
    return Lists(
        own=partial(_listings, blueprint, rolls, "character"),
        of_the_party=partial(_listings, blueprint, rolls, "party"),
        of_things=partial(_things, blueprint, rolls),
    )


def _listings(blueprint: Blueprint, rolls: Rolls[Facts], whose: str, actor: Actor[Facts]) -> list[Listing]:
    listings: list[Listing] = []
    for key, written in blueprint.file.lists.items():
        is_wanted = written.of == whose and (whose == "party" or actor.kind is Kind.CHARACTER)
        values = values_of(actor, blueprint) if is_wanted else None
        if values and values.holds(written.when):
            most = values.number(written.most) if written.most else None
            labels, items = (
                [entry.label for entry in values[key].entries],
                partial(_items_of, blueprint, key, rolls, actor),
            )
            is_folded = key in blueprint.file.play.folded or len(labels) > _MOST_UNFOLDED
            if not values.meter.is_spent:
                listings.append(Listing(key, written.label, labels, items, most, is_folded))
    return listings


def _items_of(blueprint: Blueprint, key: str, rolls: Rolls[Facts], actor: Actor[Facts]) -> list[Item]:
    values = values_of(actor, blueprint)
    items = list(_items(key, rolls, actor, values))
    return [] if values.meter.is_spent else items


def _things(blueprint: Blueprint, rolls: Rolls[Facts], actor: Actor[Facts]) -> Mapping[str, Item]:
    file = blueprint.file
    has_rules = any(each.each == GEAR for each in (*file.actions.values(), *file.rolls.values()))
    if actor.kind is not Kind.CHARACTER or not (file.gear.marks or file.gear.aside or has_rules):
        return {}
    return {item.id: item for item in _items(GEAR, rolls, actor, values_of(actor, blueprint))}


def _items(key: str, rolls: Rolls[Facts], actor: Actor[Facts], values: Values) -> Iterator[Item]:
    blueprint, is_a_character = values.blueprint, actor.kind is Kind.CHARACTER
    rolled: dict[str, dict[str, Tap]] = defaultdict(dict)
    done: dict[str, dict[str, Tap]] = defaultdict(dict)
    for roll_key, roll in blueprint.rolls.items():
        written = roll.written
        for option_key, option in (
            options_in(key, written.when, values).items() if written.each == key and is_a_character else ()
        ):
            rolled[option.entries[0].id][written.label or title_from(roll_key)] = rolls.tap(f"{roll_key}.{option_key}")
    for action_key, action in blueprint.file.actions.items():
        is_theirs = action.each == key and (is_a_character or action.of == "party")
        for option_key, option in options_in(key, action.when, values).items() if is_theirs else ():
            done[option.entries[0].id][action.label] = Tap(action_key, {ENTRY: option_key})
    has_lines = key != GEAR and blueprint.file.lists[key].value
    for entry in values[key].entries:
        line, marks = entry.line if has_lines else "", list(_marks(entry, values))
        about, full_text = meaning_of(entry.row), str(entry.row.get(FULL_TEXT, ""))
        yield Item(
            entry.id, entry.label, about, line, marks, rolled[entry.id], done[entry.id], full_text, values.aside(entry)
        )


def _marks(entry: Entry, values: Values) -> Iterator[Mark]:
    for key, written in values.blueprint.marks_of(entry.among).items():
        if marked := values.mark(entry, key):
            yield Mark(
                key,
                label_of(key, written),
                marked.value,
                marked.least,
                marked.most,
                is_a_flag=written.type == "flag",
                options=written.options,
                style=written.style,
                ticks=written.ticks,
                tap=None if written.fixed else Tap(MARK_IN.format(entry.among), {ENTRY: entry.id, "mark": key}),
            )
