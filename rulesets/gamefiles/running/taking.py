"""Where a verb's rows come from, and what a row does for whoever takes it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulesets.engine.figures import Origin, signed
from rulesets.engine.meanings import Meanings
from rulesets.engine.rulebook import FULL_TEXT, Row, Table
from rulesets.engine.starting_points import phrases
from rulesets.engine.words import key_from_label, listed, short_digest
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import GEAR, OPTION, VALUE, Kind, Role, own_table_key
from rulesets.gamefiles.limits import LONGEST_CHAIN
from rulesets.gamefiles.tables import ABOUT, GIVE, THEN, additions_of

from . import holding
from .changing import Changeable, add
from .drawing import Drawing
from .entries import Entry, Rows
from .meter import A_ROW
from .script_run import ScriptRun
from .values import Values


def meaning_of(row: Row) -> str:
    return Meanings().of(row) or str(row.get(ABOUT, ""))


def summary_of(entry: Entry, values: Values) -> str:
    """What the row holds and does, in a line."""
    blueprint, row = values.blueprint, entry.row
    if entry.table not in blueprint.tables or entry.among:
        has_a_value = row.get(VALUE) or (
            entry.among in blueprint.file.lists and blueprint.file.lists[entry.among].value
        )
        return str(values.cell(entry, VALUE)) if has_a_value else ""
    parts = [f"{signed(amount)} {blueprint.names[score].label}" for score, amount in additions_of(row).items()]
    for column in values.rules[entry.table].columns:
        column_type = blueprint.column_type(entry.table, column.key)
        is_shown = column_type not in ("", "table") and not column.hidden
        if is_shown and column.key not in ("price", FULL_TEXT) and column.key in row.cells:
            cell = values.rules.cell_text(column, row[column.key])
            if column_type == "formula":
                cell = blueprint.names[cell].label if cell in blueprint.names else str(values.cell(entry, column.key))
            parts.append(column.label if column_type == "flag" else f"{column.label} {cell}")
    return ", ".join(parts + phrases(row, GIVE))


@dataclass
class Source:
    """The rows that a verb can take, each by the key under which it is offered or drawn."""

    rows: Rows
    entries: dict[str, Entry]
    # For a whole table, that. It is otherwise made of these rows, and gives each the same chance.
    table: Table


def source_of(verb: verbs.FromRows, work: ScriptRun) -> Source:
    values = work.values
    if verb.table:
        key = str(values.of(verb.table)) if "." in verb.table else verb.table
        known = key in work.names[verbs.own_name(verb)].kind.tables or "." not in verb.table
        table = work.rules.tables[key] if known else Table("", "", Origin.SOURCE, ())
        rows = values.rows_of(table)
    else:
        rows = values.rows_in(verb.among[0]) if len(verb.among) == 1 else _own_rows(verb, values)
        table = Table(f"{verbs.own_name(verb)}.among", work.names[verbs.own_name(verb)].label, Origin.SOURCE, ())
    fitting = values.fitting(rows, verb.only)
    work.spend(A_ROW * len(fitting))
    entries = {entry.id or entry.row.key or short_digest(entry.label, length=8): entry for entry in fitting}
    if verb.only or not verb.table:
        offered = [Row(key, entry.label, entry.row.origin) for key, entry in entries.items()]
        table = Table(table.key, table.title, table.origin, tuple(offered))
    return Source(
        rows, {key: replace(each, count=1) if each.count > 1 else each for key, each in entries.items()}, table
    )


def _own_rows(verb: verbs.FromRows, values: Values) -> Rows:
    table = values.table(own_table_key(verb))
    keys = dict.fromkeys(verb.among or map(key_from_label, verb.options))
    return Rows(Kind("rows", (table.key,)), [Entry(table[key], table.key) for key in keys], many=True)


def _adds_to_its_name(verb: verbs.FromRows, work: ScriptRun) -> bool:
    """Otherwise the name holds only what this verb has just taken."""
    name = work.names[verbs.own_name(verb)]
    is_afresh = not verb.table or (verb.into not in ("", name.key) and bool(work.rounds))
    return name.role is Role.LIST or verb.into == name.key or (name.many and not is_afresh)


def held_already(verb: verbs.FromRows, source: Source, work: ScriptRun) -> set[str]:
    name = verb.into or verbs.own_name(verb)
    if name == GEAR or not (verb.into or _adds_to_its_name(verb, work)):
        return set()
    held = {(each.table, each.row, each.words) for each in work.keeper_of(name).held_under(name)}
    return {key for key, entry in source.entries.items() if (entry.table, entry.row.key, entry.words) in held}


@dataclass
class Taking:
    """What one verb takes."""

    verb: verbs.FromRows
    work: ScriptRun
    # The key of its question or roll, and those of the questions that any further dice fix.
    key: str
    binds: tuple[str, ...]

    def take(self, entries: Sequence[Entry]) -> None:
        kept = self._keep(entries, as_well=_adds_to_its_name(self.verb, self.work))
        seen = Counter[str]()
        for place, entry in enumerate(kept if self.verb.table else (), 1):
            stem = entry.row.key[:24]
            seen[stem] += 1
            apply(entry, f"{self.key}-{stem}{f'-{seen[stem]}' if seen[stem] > 1 else ''}", self.binds, self.work)
            self._follow(entry, f"{self.key}.then{place}")

    def _keep(self, entries: Sequence[Entry], *, as_well: bool) -> list[Entry]:
        work, name, into = self.work, verbs.own_name(self.verb), self.verb.into
        if into == GEAR:
            for entry in entries:
                holding.give(holding.thing_from(entry.label, work.origin, work), work)
        elif into and into != name:
            entries = holding.hold(into, entries, work, as_well=True)
        if entries and into != GEAR:
            work.tell(listed(entry.label for entry in entries), about=name)
        return holding.hold(name, entries, work, as_well=as_well)

    def _follow(self, entry: Entry, key: str) -> None:
        """Draw from the tables that the row leads to, and so on. A row of the verb's own table joins its names."""
        work, own = self.work, self.work.names[verbs.own_name(self.verb)]
        waiting = phrases(entry.row, THEN)
        for link in range(1, LONGEST_CHAIN + 1):
            if not waiting:
                return
            table_key = waiting.pop(0)
            is_its_own = table_key == entry.table or ("." in self.verb.table and table_key in own.kind.tables)
            name = own if is_its_own else work.names.get(table_key)
            # A retired row may lead to a table that the game no longer has a place for.
            if not name or table_key not in name.kind.tables or work.rules.tables[table_key].secret:
                continue
            drawing = Drawing(work.rules[table_key], work)
            cast = drawing.cast(f"{key}.{link}.{table_key}"[:90], drawing.table.title, self.binds)
            drawn = Entry(drawing.row_from(cast, *work.thrown([cast])), table_key)
            if is_its_own:
                kept = self._keep([drawn], as_well=True)
            else:
                kept = holding.hold(table_key, [drawn], work, as_well=True)
                work.tell(drawn.label, about=table_key)
            for each in kept:
                apply(each, f"{self.key}-{short_digest(cast.key, length=6)}", self.binds, work)
            waiting += phrases(drawn.row, THEN)


def apply(entry: Entry, key: str, binds: tuple[str, ...], work: ScriptRun) -> None:
    row = entry.row
    origin = Origin.PLAY if work.deed else row.origin
    for score, amount in additions_of(row).items():
        add(Changeable(score), amount, row.label[:80], work, origin)
    for place, words in enumerate(phrases(row, GIVE), 1):
        counted = holding.counted_by_dice(words, f"{key[:80]}-give{place}", binds, work)
        holding.give(holding.thing_from(counted, origin, work), work)
    if script := work.blueprint.row_scripts.get(entry.table, {}).get(row.key):
        inner = work.within_row(script, key, binds)
        inner.given[OPTION] = Rows(Kind("rows", (entry.table,)), [Entry(row, entry.table)])
        inner.why = row.label[:80]
        inner.run_verbs(script.body, inner)
