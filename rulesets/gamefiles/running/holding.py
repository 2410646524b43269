"""Keeping rows under a name or in a list, things in the gear, and parting with them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from rulesets.engine.actions.companions import with_stats
from rulesets.engine.actions.stats import LARGEST_STAT
from rulesets.engine.fights import FOES, NUMERIC_COLUMNS
from rulesets.engine.figures import Origin
from rulesets.engine.questions import tidy_line
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.support.casts import Cast
from rulesets.engine.things import MOST_COMPANIONS, MOST_THINGS, Thing, named, new_id, row_of, table_and_row
from rulesets.engine.words import fold
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import GEAR, Blueprint, CheckedVerb, Role
from rulesets.gamefiles.limits import MOST_HELD
from rulesets.gamefiles.tables import COUNTED_THING, ROLLED_THING

from .entries import Entry
from .facts import Held
from .meter import A_VERB
from .script_run import ScriptRun

LONGEST_ENTRY = 200
_LONGEST_THING = 80
_LARGEST_COUNT = 9_999


def hold(under: str, entries: Sequence[Entry], work: ScriptRun, *, as_well: bool = False) -> list[Entry]:
    """A name gives up what it held, unless these are to be held as well. Returns them as a list now has them."""
    if work.names[under].role is Role.LIST:
        return [added for entry in entries if (added := add_entry(under, entry, work))]
    keep(under, [entry.held_under(under) for entry in entries], work, as_well=as_well)
    return list(entries)


def keep(under: str, held: list[Held], work: ScriptRun, *, as_well: bool) -> None:
    keeper = work.keeper_of(under)
    earlier = keeper.held_under(under)
    if not as_well and earlier == held:
        return
    for other in () if as_well else earlier:
        work.spend(len(keeper.held))
        keeper.drop("held", other)
    for each in held[: max(0, MOST_HELD - len(keeper.held))]:
        work.spend(A_VERB // 4)
        keeper.put("held", each)


def add_entry(list_key: str, entry: Entry, work: ScriptRun) -> Entry | None:
    """None if there is no room for it. In a step its id is the same in every replay."""
    written, keeper = work.blueprint.file.lists[list_key], work.keeper_of(list_key)
    others = keeper.held_under(list_key)
    work.spend(A_VERB // 2 + len(keeper.held) // 4)
    is_full = len(keeper.held) >= MOST_HELD
    if work.may_refuse and (is_full or len(others) >= work.values.plain.number(written.most, otherwise=MOST_HELD)):
        work.refuse(f"“{written.label}” has no room for {entry.label}.")
    if is_full:
        return None
    if entry.table not in written.tables:
        entry = written_into(list_key, entry.label, work)
    stem, taken = entry.row.key or "own", {other.id or other.row for other in others}
    in_a_step = (each for number in count(1) if (each := f"{stem}-{number}" if number > 1 else stem) not in taken)
    entry = replace(entry, count=1, among=list_key, id=new_id() if work.deed else next(in_a_step))
    place = max((other.number for other in others), default=0) + 1
    keeper.put("held", replace(entry.held_under(list_key), among="", number=place, note=entry.note))
    return entry


def written_into(list_key: str, words: str, work: ScriptRun) -> Entry:
    """A row of the list's tables, if the words name one. `Language (Elvish)` has the cells of `Language`."""
    words = tidy_line(words)[:LONGEST_ENTRY]
    for table in (work.rules[key] for key in work.blueprint.file.lists[list_key].tables):
        if row := table.by_label.get(fold(words)):
            return Entry(row, table.key)
        if row := table.by_label.get(fold(words.partition("(")[0])):
            return Entry.written(words, row, table.key)
    return Entry.written(words)


def held_in_its_list(entry: Entry, work: ScriptRun) -> Held | None:
    held = work.keeper_of(entry.among).held_under(entry.among)
    return next((each for each in held if (each.id or each.row) == entry.id), None)


def clear(name: str, entries: Sequence[Entry], work: ScriptRun) -> None:
    """An entry's marks stay until the action is over, since its next verb may read them."""
    keeper = work.keeper_of(name) if name in work.script.passing or name in work.blueprint.names else work.scratch
    for entry in entries:
        work.spend(A_VERB + 4 * len(work.facts.held))
        if entry.among == GEAR:
            thing = next((each for each in work.keeper_of(GEAR).things if each.id == entry.id), None)
            if thing:
                work.tell(f"Lost {work.facts.lose(thing, min(entry.count, thing.count))}")
        elif entry.among and (held := held_in_its_list(entry, work)):
            work.keeper_of(entry.among).drop("held", held, by=("under", "row", "id"))
            work.removed.append(entry)
            work.tell(f"{work.names[entry.among].label}, no longer: {entry.label}")
        elif not entry.among and (held := entry.held_under(name)) in keeper.held:
            keeper.drop("held", held)
            work.tell(f"No longer: {entry.label}", about=name)


def forget_the_marks_of_what_was_removed(work: ScriptRun) -> None:
    for entry in work.removed:
        facts = work.keeper_of(entry.among)
        for score in map(entry.score, work.blueprint.marks_of(entry.among)):
            if score in facts.scores:
                facts.reset(score)
    work.removed.clear()


def thing_from(words: str, origin: Origin, work: ScriptRun) -> Thing:
    """Such as `Rope` or `Torch x3`. It is in the place that its column `place` names."""
    words, gear = tidy_line(words), work.blueprint.file.gear
    counted = COUNTED_THING.fullmatch(words)
    name, how_many = (counted["name"], int(counted["count"].replace("−", "-"))) if counted else (words, 1)
    thing = named(name[:_LONGEST_THING], gear.tables, work.rules, max(0, how_many), origin)
    if not thing.table and work.blueprint.file.version > 1 and (found := table_and_row(thing, gear.tables, work.rules)):
        # Its row has been renamed.
        thing = replace(thing, name=found[1].label, table=found[0].key, row=found[1].key)
    return in_its_place(thing, work.blueprint, work.rules)


def in_its_place(thing: Thing, blueprint: Blueprint, rules: Rulebook) -> Thing:
    place = thing.cells.get("place") or (rules[thing.table][thing.row].get("place") if thing.table else "")
    return replace(thing, place=str(place)) if place in list(blueprint.file.gear.places)[:-1] else thing


def counted_by_dice(words: str, key: str, binds: tuple[str, ...], work: ScriptRun) -> str:
    """`Arrows x2d6` becomes such as `Arrows x7`."""
    rolled = ROLLED_THING.fullmatch(words)
    if not rolled:
        return words
    name = work.values.filled_in(rolled["name"])
    (result,) = work.thrown([Cast(key, name[:_LONGEST_THING], work.dice(rolled["dice"]), binds)])
    return f"{name} x{max(0, min(result.total, _LARGEST_COUNT))}"


def give(thing: Thing, work: ScriptRun) -> None:
    facts = work.keeper_of(GEAR)
    work.spend(A_VERB + 8 * len(facts.things))
    if thing.name and thing.count and len(facts.things) < MOST_THINGS:
        facts.gain(thing)
        work.tell(f"Gained {thing}")


def take(thing: Thing, work: ScriptRun) -> None:
    """If it has an id, that stack goes first."""
    facts = work.keeper_of(GEAR)
    work.spend(A_VERB + 20 * len(facts.things))
    tables = [work.rules[key] for key in work.blueprint.file.gear.tables]
    row = row_of(thing, tables)
    stacks = [held for held in facts.things if held.makes_up_for(thing) or (row and row_of(held, tables) is row)]
    if work.may_refuse and sum(held.count for held in stacks) < thing.count:
        work.refuse(f"This needs {thing}.")
    left_to_take = thing.count
    for held in sorted(stacks, key=lambda held: held.id != thing.id):
        if left_to_take:
            left_to_take -= facts.lose(held, min(left_to_take, held.count)).count
    if left_to_take < thing.count:
        work.tell(f"Used {replace(thing, count=thing.count - left_to_take)}")


def gain_a_companion(verb: verbs.Companion, checked: CheckedVerb, work: ScriptRun) -> None:
    values, facts = work.values, work.keeper_of(GEAR)
    numeric = {column.key: column.label for column in work.rules.tables[FOES].columns if column.type in NUMERIC_COLUMNS}
    stats: dict[str, int | str] = {key: values.filled_in(stat, show=str) for key, stat in verb.stats.items()}
    numbers = {key: str(stat) for key, stat in stats.items() if key in numeric}
    rolled = [key for key, stat in numbers.items() if not re.fullmatch(r"-?[0-9]{1,9}", stat or "0")]
    casts = [
        Cast(work.key(checked, key), numeric[key], work.dice(verb.stats[key]), work.binds(checked)) for key in rolled
    ]
    totals = {key: result.total for key, result in zip(rolled, work.thrown(casts), strict=True)}
    for key, stat in numbers.items():
        stats[key] = max(-LARGEST_STAT, min(totals[key] if key in totals else int(stat or 0), LARGEST_STAT))
    name = tidy_line(values.filled_in(verb.companion))[:_LONGEST_THING] or "Companion"
    if sum(thing.is_a_companion for thing in facts.things) < MOST_COMPANIONS:
        give(with_stats(Thing(name, origin=work.origin), stats, work.rules), work)
    elif work.may_refuse:
        work.refuse(f"A sheet has room for {MOST_COMPANIONS} companions.")
