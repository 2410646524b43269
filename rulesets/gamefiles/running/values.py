"""The values of a character's names, and of its rows' cells and marks, at one moment."""

import ast
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulesets.engine.facts import DIFFERS
from rulesets.engine.figures import numeral
from rulesets.engine.rulebook import Row, Rulebook, Table
from rulesets.engine.things import Thing, row_of, stacked
from rulesets.engine.words import fold, short_digest
from rulesets.gamefiles.blueprint import GEAR, OPTION, SLOTS, SLOTS_USED, VALUE, Blueprint, Kind, Name, Role
from rulesets.gamefiles.formulas import IN_BRACES, depth_of, parsed
from rulesets.gamefiles.limits import DEEPEST_FORMULA, LONGEST_TEXT, MOST_WORK
from rulesets.gamefiles.tables import ABOUT, plain_key

from .entries import Dice, Entry, Rows
from .evaluating import as_text, bounded, value_at
from .facts import Facts, Held
from .meter import A_ROW, Meter


@dataclass(frozen=True, slots=True)
class Marked:
    """One mark of one entry."""

    start: int
    # All that has been added to it, which its limits may since have cut short.
    changes: int
    least: int
    most: int | None

    @property
    def value(self) -> int:
        value = max(self.least, self.start + self.changes)
        return bounded(value if self.most is None else min(value, max(self.least, self.most)))


class Values:
    """It remembers them, so make another once the facts change."""

    def __init__(
        self,
        blueprint: Blueprint,
        rules: Rulebook,
        facts: Facts,
        party: Callable[[], Facts] = Facts,
        meter: Meter | None = None,
        before: "Values | None" = None,
    ) -> None:
        """`before` is how things stood when the action under way began."""
        self.blueprint = blueprint
        self.rules = rules
        self.facts = facts
        self.party = party
        self.meter = meter or Meter(blueprint)
        self._before = before
        self._known: dict[Any, Any] = {}
        self._given: Mapping[str, Any] = {}
        # The lists and dice of which only one is given just now.
        self._whole: Mapping[str, Any] = {}
        # The names that only a script has, and the facts that hold them.
        self._passing: Mapping[str, Name] = {}
        self._scratch = facts
        # Without any of those, as a figure or a cell is worked out.
        self.plain = self

    def _with(self, **changes: Any) -> "Values":
        values = object.__new__(Values)
        vars(values).update(vars(self), **changes)
        return values

    def given(self, /, **more: Any) -> "Values":
        return self._with(_given={**self._given, **more})

    def with_answers(self, names: Mapping[str, Name], scratch: Facts) -> "Values":
        return self._with(_passing=names, _scratch=scratch)

    def one_of(self, name: str, one: Any) -> "Values":
        return self._with(_given={**self._given, name: one}, _whole={**self._whole, name: self.whole(name)})

    def whole(self, name: str) -> Any:
        return self._whole[name] if name in self._whole else self[name]

    def for_entry(self, entry: Entry) -> "Values":
        return self.plain.given(**{OPTION: Rows(self.blueprint.names[entry.among].kind, ()).only(entry)})

    def facts_of(self, key: str) -> Facts:
        return self.party() if self.blueprint.names[key].of_the_party else self.facts

    def table(self, key: str) -> Table:
        return self.blueprint.own_tables.get(key) or self.rules[key]

    def __getitem__(self, key: str) -> Any:
        if key in self._given:
            return self._given[key]
        if key in self._known:
            return self._known[key]
        if key in self._passing:
            self._known[key] = self._answer(self._passing[key], self._scratch)
            return self._known[key]
        # In order, so that a long chain of figures does not become a deep recursion.
        for name in (*self.blueprint.rests_on.get(key, ()), key):
            if name not in self._known:
                self._known[name] = self.plain._work_out(self.blueprint.names[name])
        return self._known[key]

    def _work_out(self, name: Name) -> Any:
        if name.role is Role.SCORE:
            return bounded(self.facts[name.key])
        if name.role is Role.SETTING:
            setting = self.rules.settings[name.key]
            return setting if isinstance(setting, str) else int(setting)
        if name.role is Role.FIGURE:
            value = self.of(self.blueprint.formulas_of(name.key)[0])
            if self.facts.copied_in and (differs := self.facts[DIFFERS + name.key]) and isinstance(value, int):
                return bounded(value + differs)
            return replace(value, many=True) if isinstance(value, Rows) else value
        if name.role is Role.TRACKER:
            return bounded(self.start_of(name.key) + self.facts_of(name.key)[name.key])
        if name.key == GEAR:
            return Rows(name.kind, self._gear(), many=True)
        if name.key == SLOTS_USED:
            return self.column(self[GEAR], SLOTS, as_number=True)
        return self._answer(name, self.facts_of(name.key))

    def start_of(self, key: str) -> int:
        """A tracker follows its full value. Any other stays where play found it."""
        tracker, starts = self.blueprint.file.trackers[key], self.facts_of(key).starts
        if tracker.full and not tracker.keeps:
            return self.plain.number(tracker.full)
        if key in starts:
            return starts[key]
        if self._before:
            return self._before.start_of(key)
        return self.plain.number(tracker.full or tracker.start, otherwise=max(0, tracker.least))

    def _answer(self, name: Name, facts: Facts) -> Any:
        """What a verb has put under a name. Until one has, it is 0, blank or no rows."""
        if name.kind.type == "number":
            number = bounded(facts.numbers.get(name.key, 0))
            return Dice.of(number, facts.faces.get(name.key, [])) if name.has_dice else number
        if name.kind.type == "text":
            return facts.texts.get(name.key, "")
        held = facts.held_under(name.key)
        self.meter.spend(A_ROW * len(held) + len(facts.held) // 10)
        if name.role is Role.LIST:
            held = sorted(held, key=lambda each: each.number)
        entries = [self.entry_of(each, name.kind, name.key if name.role is Role.LIST else "") for each in held]
        return Rows(name.kind, [entry for entry in entries if entry], name.many)

    def entry_of(self, held: Held, kind: Kind, among: str = "") -> Entry | None:
        """Play under an earlier version of the game may have kept a row of a table that has since gone."""
        among = among or (held.among if held.among in kind.lists else "")
        if among == GEAR:
            thing = self.things.get(held.id) or Thing(held.words, id=held.id)
            return replace(self._entry_of_thing(thing), count=1)
        row = self.table(held.table).by_key.get(held.row) if held.table in kind.tables else None
        entry = (
            Entry.written(held.words, row, held.table if row else "") if held.words else row and Entry(row, held.table)
        )
        if not entry or not (among or held.note):
            return entry or None
        row = replace(entry.row, cells={**entry.row.cells, ABOUT: held.note}) if held.note else entry.row
        entry_id = held.id or held.row or short_digest(held.words, length=8)
        return Entry(row, entry.table, among=among, id=entry_id, words=held.words, note=held.note)

    @property
    def things(self) -> Mapping[str, Thing]:
        if (GEAR, "id") not in self._known:
            self.meter.spend(len(self.facts.things) // 4)
            self._known[GEAR, "id"] = {thing.id: thing for thing in self.facts.things}
        things: Mapping[str, Thing] = self._known[GEAR, "id"]
        return things

    def _gear(self) -> list[Entry]:
        things = self.facts.things
        self.meter.spend(5 * A_ROW * len(things))
        is_plain = not (self.blueprint.file.gear.marks or self.blueprint.file.gear.places)
        loose = {thing.id for thing in things if is_plain and not (thing.carry or thing.is_put_away)}
        listed = [
            *stacked(each for each in things if each.id in loose),
            *(each for each in things if each.id not in loose),
        ]
        return [self._entry_of_thing(thing) for thing in listed]

    def _entry_of_thing(self, thing: Thing) -> Entry:
        row = row_of(thing, [self.rules[key] for key in self.blueprint.file.gear.tables])
        row = row or Row("", thing.name, thing.origin)
        if thing.is_put_away:
            cells = {key: cell for key, cell in row.cells.items() if key not in self.blueprint.idle_columns}
            row = replace(row, cells=cells if thing.is_on_its_owner else {**cells, SLOTS: 0})
        return Entry(row, count=thing.count, among=GEAR, id=thing.id)

    def looked_up(self, key: str, wanted: Any) -> Rows:
        if key in self.blueprint.file.lists:
            rows = self.plain[key]
            return Rows(rows.kind, [entry for entry in self.each_of(rows) if entry.is_called(str(wanted))][:1])
        table = self.rules[key]
        if not isinstance(wanted, int):
            keys = [entry.row.key for entry in wanted.entries[:1]] if isinstance(wanted, Rows) else [wanted]
            row = table.by_key.get("".join(keys)) or table.by_label.get(fold(str(wanted)))
        else:
            row = next(iter(table.all_at(wanted)), None) if self.meter.spend(len(table.rows)) else None
        return Rows(Kind("rows", (key,)), [Entry(row, key)] if row else [])

    def each_of(self, rows: Rows) -> Sequence[Entry]:
        return rows.entries if self.meter.spend(1 + len(rows.entries)) else ()

    def column(self, rows: Rows, key: str, as_number: bool = False) -> int | str:
        """Numbers are added up, and texts are listed."""
        if not as_number and "text" in self.blueprint.types_of(rows.kind, key):
            return ", ".join(filter(None, (self.text(entry, key) for entry in self.each_of(rows))))[:LONGEST_TEXT]
        return bounded(sum(self.cell(entry, key) * entry.count for entry in self.each_of(rows)))

    def text(self, entry: Entry, key: str) -> str:
        if key in ("key", "label"):
            return plain_key(entry.row) if key == "key" else entry.label
        if entry.among and (written := self.blueprint.marks_of(entry.among).get(key)):
            marked = self.mark(entry, key)
            if marked:
                return written.options[marked.value] if written.options else ""
        return str(entry.row.get(key, ""))

    def cell(self, entry: Entry, key: str, blank: Any = 0) -> Any:
        """The number of one entry's mark, place or column."""
        blueprint = self.blueprint
        if entry.among and key in blueprint.marks_of(entry.among):
            marked = self.mark(entry, key)
            return marked.value if marked else self._own_cell(entry, key, blank)
        if entry.among == GEAR and key in blueprint.places:
            return int(key == self.place_of(self.things.get(entry.id)))
        if (
            key == VALUE
            and entry.among in blueprint.file.lists
            and (formula := blueprint.file.lists[entry.among].value)
        ):
            return self.for_entry(entry)._within(formula)
        return self._own_cell(entry, key, blank)

    def _own_cell(self, entry: Entry, key: str, blank: Any) -> Any:
        cell = entry.row.get(key)
        if isinstance(cell, str):
            cell = self.plain._within(cell) if cell in self.blueprint.cell_formulas else _typed_number(cell)
        is_a_thing = entry.among == GEAR or entry.table in self.blueprint.file.gear.tables
        return int(cell) if isinstance(cell, int) else 1 if key == SLOTS and is_a_thing else blank

    def place_of(self, thing: Thing | None) -> str:
        places = self.blueprint.file.gear.places
        if not (thing and thing.is_on_its_owner):
            return ""
        return (thing.place if thing.place in places else next(reversed(places))) if places else thing.carry

    def mark(self, entry: Entry, key: str) -> Marked | None:
        """None if the entry does not have it."""
        if (entry.among, entry.id, key) not in self._known:
            self._known[entry.among, entry.id, key] = self._mark(entry, key)
        marked: Marked | None = self._known[entry.among, entry.id, key]
        return marked

    def _mark(self, entry: Entry, key: str) -> Marked | None:
        written, values = self.blueprint.marks_of(entry.among)[key], self.for_entry(entry)
        if not self.meter.spend(2 * A_ROW) or (written.when and not values._within(written.when)):
            return None
        first, last = written.full or written.start, written.full or written.most
        start = values._within(first) if first else self._own_cell(entry, key, 0)
        if entry.among == GEAR:
            changes = thing.marks.get(key, 0) if (thing := self.things.get(entry.id)) else 0
        else:
            changes = self.facts_of(entry.among)[entry.score(key)]
        if written.options or written.type == "flag":
            return Marked(start, changes, 0, len(written.options) - 1 if written.options else 1)
        return Marked(start, changes, written.least, values._within(last) if last else None)

    def _within(self, formula: str) -> int:
        """A cell's or a mark's formula. No check can rule out that these need each other in a circle."""
        meter, depth = self.meter, depth_of(formula) + 2
        if meter.depth > 2 * DEEPEST_FORMULA:
            meter.spend(MOST_WORK + 1)
        if meter.is_spent:
            return 0
        meter.depth += depth
        value = self.of(formula)
        meter.depth -= depth
        return int(value) if isinstance(value, int) else int(bool(value))

    def at(self, node: ast.expr) -> Any:
        return value_at(node, self)

    def of(self, formula: str) -> Any:
        self.meter.spend(1 + len(formula) // 4)
        return value_at(parsed(formula), self)

    def number(self, formula: str, otherwise: int = 0) -> int:
        return int(self.of(formula)) if formula else otherwise

    def holds(self, formula: str) -> bool:
        """A blank condition always does."""
        return bool(self.of(formula)) if formula else True

    def fitting(self, rows: Rows, formula: str) -> list[Entry]:
        """Those entries for which, as the `option`, it holds."""
        entries = self.each_of(rows)
        if not formula:
            return list(entries)
        return [
            each for each in entries if self.meter.spend(A_ROW) and self.given(option=rows.only(each)).holds(formula)
        ]

    def filled_in(self, template: str, show: Callable[[int], str] = numeral) -> str:
        return IN_BRACES.sub(lambda braces: as_text(self.of(braces[1].strip()), show), template)[:LONGEST_TEXT]

    def aside(self, entry: Entry) -> str:
        file = self.blueprint.file
        template = file.gear.aside if entry.among == GEAR else file.lists[entry.among].aside if entry.among else ""
        parts = self.for_entry(entry).filled_in(template).split(",") if template else ()
        return ", ".join(filter(None, map(str.strip, parts)))

    def rows_in(self, key: str) -> Rows:
        """Those of a list, or else of a table."""
        name = self._passing.get(key) or self.blueprint.names.get(key)
        if key in self._given or (name and name.kind.type == "rows"):
            rows: Rows = self[key]
            return rows
        return self.rows_of(self.rules[key])

    def rows_of(self, table: Table) -> Rows:
        self.meter.spend(len(table.live))
        return Rows(Kind("rows", (table.key,)), [Entry(row, table.key) for row in table], many=True)


def _typed_number(cell: str) -> int | None:
    """A thing that was made in play has a text where its kind has a formula."""
    return int(cell) if re.fullmatch(r"[-+]?[0-9]{1,6}", cell) else None
