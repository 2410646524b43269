"""A game's tables and settings, as one immutable value."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Annotated, Any, Literal

from pydantic import FailFast, TypeAdapter

from .figures import Origin, signed
from .notation import Expression, parse
from .sheet_parts import SheetPart
from .support.missing import BlankCell, MissingRow, NotInTable
from .words import fold, listed, short_digest, span, spans


@dataclass(frozen=True)
class Column:
    key: str
    label: str
    # A `change` is an integer shown with its sign.
    # A `row` cell holds the key of a row in the table named by `of`; a `rows` cell holds a list of them.
    type: Literal["text", "integer", "change", "flag", "row", "rows"] = "text"
    of: str = ""
    # A column that must be filled whenever this one is.
    needs: str = ""
    # Only the rules use it, so a player is not shown it beside a row or a thing.
    hidden: bool = False


# The key of a column for a publisher's own words. They are shown with a row, and left out of character files.
FULL_TEXT = "full_text"


def paragraphs_of(full_text: str) -> list[str]:
    """A cell is one line, in which bullets part its paragraphs."""
    return [part.strip() for part in full_text.split("•") if part.strip()]


def own_column(label: str) -> Column:
    """A text column of the GM's own. The same label always gives the same key."""
    return Column(f"own_{short_digest(fold(label), length=8)}", label)


@dataclass(frozen=True)
class Row:
    key: str
    label: str
    origin: Origin
    low: int | None = None
    high: int | None = None
    cells: Mapping[str, Any] = field(default_factory=dict)
    # Removed from its table, but kept because a character may have chosen it.
    retired: bool = False

    def __getitem__(self, column: str) -> Any:
        if column not in self.cells:
            raise BlankCell(self.label, column, by_the_gm=self.origin is Origin.HOUSE)
        return self.cells[column]

    def get(self, column: str, blank: Any = None) -> Any:
        return self.cells.get(column, blank)

    @cached_property
    def folded_label(self) -> str:
        return fold(self.label)

    @property
    def numbers(self) -> range:
        if self.low is None or self.high is None:
            return range(0)
        return range(self.low, self.high + 1)

    @property
    def span(self) -> str:
        return span(self.numbers[0], self.numbers[-1]) if self.numbers else ""


@dataclass(frozen=True)
class Table:
    key: str
    title: str
    origin: Origin
    # A file's table may be nothing but faults, and listing them all would fill the memory.
    rows: Annotated[tuple[Row, ...], FailFast()]
    columns: Annotated[tuple[Column, ...], FailFast()] = ()
    note: str = ""
    # What the rows' ranges count: the total of `dice`, or else the quantity named by `range_of`.
    dice: str = ""
    range_of: str = ""
    secret: bool = False
    # The campaign's own copy, which an update to the game's tables leaves alone.
    own: bool = False

    @cached_property
    def by_key(self) -> Mapping[str, Row]:
        return {row.key: row for row in self.rows}

    @cached_property
    def by_label(self) -> Mapping[str, Row]:
        """By each folded label. A row in use comes before a retired one."""
        return {row.folded_label: row for row in reversed(self.rows)}

    @cached_property
    def live(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if not row.retired)

    @cached_property
    def rolled_with(self) -> Expression | None:
        return parse(self.dice) if self.dice else None

    @property
    def standing(self) -> Origin:
        """The origin to show for the table: a house rule once the GM has written any of its rows."""
        return Origin.HOUSE if any(row.origin is Origin.HOUSE for row in self.live) else self.origin

    def __getitem__(self, key: str) -> Row:
        if key not in self.by_key:
            raise MissingRow(self.title, key, by_the_gm=self.own)
        return self.by_key[key]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.live)

    def where(self, **cells: Any) -> list[Row]:
        rows = list(self.live)
        for column, value in cells.items():
            rows = [row for row in rows if row.cells.get(column) == value]
        return rows

    def all_at(self, number: int, **cells: Any) -> tuple[Row, ...]:
        """The rows whose range holds the number. If none does, the nearest rows."""
        rows = self.where(**cells)
        holding = tuple(row for row in rows if number in row.numbers)
        if holding:
            return holding
        ranged = [row for row in rows if row.numbers]
        nearest = min((_distance(row, number) for row in ranged), default=0)
        return tuple(row for row in ranged if _distance(row, number) == nearest)

    def at(self, number: int, **cells: Any) -> Row:
        rows = self.all_at(number, **cells)
        if not rows:
            wanted = " ".join(str(part) for part in [*cells.values(), number])
            raise MissingRow(self.title, wanted, by_the_gm=self.own)
        return rows[0]

    def faults(self) -> list[str]:
        """Why a roll table cannot be used: it must cover each total of its dice exactly once."""
        if not self.rolled_with:
            return []
        totals = self.rolled_with.totals
        possible = set(totals)
        strays = [row.span for row in self.live if row.low not in possible or row.high not in possible]
        if strays:
            return [f"A {self.dice} cannot roll {listed(strays[:5])}: it gives {span(totals[0], totals[-1])}."]
        covered = Counter(number for row in self.live for number in row.numbers)
        gaps = [number for number in totals if not covered[number]]
        overlaps = [number for number in totals if covered[number] > 1]
        faults = []
        if gaps:
            faults.append(f"No row covers {spans(gaps)}.")
        if overlaps:
            faults.append(f"More than one row covers {spans(overlaps)}.")
        return faults

    def succeeding(self, earlier: "Table") -> "Table":
        """This table, with the rows that it dropped kept as retired, since characters may hold them."""
        dropped = [replace(row, retired=True) for row in earlier.rows if row.key not in self.by_key]
        return replace(self, rows=(*self.rows, *dropped))

    def shuffled(self, rng: Random) -> "Table":
        """A copy in which each row is as likely as before, but a number gives nothing away."""
        rows = []
        low = parse(self.dice).totals[0]
        for row in rng.sample(self.live, len(self.live)):
            rows.append(replace(row, low=low, high=low + len(row.numbers) - 1))
            low += len(row.numbers)
        return replace(self, rows=tuple(rows), own=True)

    def reviving(self, keys: Collection[str]) -> "Table":
        """A copy in which the retired rows with these keys can be chosen again, but cannot be rolled."""
        rows = []
        for row in self.rows:
            if not (row.retired and row.key in keys):
                rows.append(row)
            elif self.dice:
                rows.append(replace(row, retired=False, low=None, high=None))
            else:
                rows.append(replace(row, retired=False))
        return replace(self, rows=tuple(rows))


def _distance(row: Row, number: int) -> int:
    """How far a number lies outside a row's range."""
    return max(row.numbers[0] - number, number - row.numbers[-1])


MOST_ADDITIONS = 100


@dataclass(frozen=True)
class Rulebook:
    tables: Mapping[str, Table]
    settings: Mapping[str, Any] = field(default_factory=dict)
    # The text of the game's file, if it is written in one. It holds the secret tables too.
    definition: str = ""
    additions: tuple[SheetPart, ...] = ()
    # The library's file from which `definition` was made, so long as the GM has changed only its tables.
    original: str = ""

    def __getitem__(self, key: str) -> Table:
        """A table that players may know. Games read tables this way, so no step can leak a secret one."""
        table = self.tables[key]
        if table.secret:
            raise KeyError(key)
        return table

    @property
    def is_own_game(self) -> bool:
        return bool(self.definition and not self.original)

    def cell_text(self, column: Column, value: Any) -> str:
        if value is None:
            return ""
        if column.of:
            keys = value if column.type == "rows" else [value]
            return ", ".join(self.tables[column.of][key].label for key in keys)
        if column.type == "flag":
            return "Yes" if value else ""
        return signed(value) if column.type == "change" else str(value)

    @cached_property
    def _retired(self) -> frozenset[str]:
        return frozenset(row.key for table in self.tables.values() for row in table.rows if row.retired)

    @property
    def has_retired_rows(self) -> bool:
        return bool(self._retired)

    def missing_behind(self, fault: KeyError) -> NotInTable | None:
        """What a campaign's own table lacks, if that is why a lookup failed. Otherwise the game has a bug."""
        if isinstance(fault, NotInTable):
            return fault if fault.by_the_gm else None
        # A score has the key of the row that it came from.
        keys = list(_names(list(fault.args)))
        for table in self.tables.values():
            for row in table.rows:
                if row.retired and row.key in keys:
                    return MissingRow(table.title, row.label, by_the_gm=True)
        return None

    def holding(self, choices: Mapping[str, Any]) -> "Rulebook":
        """These rules for one character, who may keep any retired row that its choices name."""
        held = self._retired.intersection(_names(list(choices.values())))
        if not held:
            return self
        affected = [table for table in self.tables.values() if not held.isdisjoint(table.by_key)]
        return self.with_tables(table.reviving(held) for table in affected)

    def with_tables(self, tables: Iterable[Table]) -> "Rulebook":
        replacements = {table.key: table for table in tables}
        return replace(self, tables={**self.tables, **replacements})

    def with_settings(self, settings: Mapping[str, Any]) -> "Rulebook":
        return replace(self, settings={**self.settings, **settings})

    def with_additions(self, changed: Iterable[SheetPart]) -> "Rulebook":
        """Those that are changed come last, in their order."""
        by_key = {addition.key: addition for addition in changed}
        unchanged = [addition for addition in self.additions if addition.key not in by_key]
        return replace(self, additions=(*unchanged, *(each for each in by_key.values() if not each.removed)))

    def to_json(self) -> Any:
        return _RULEBOOK.dump_python(self, mode="json", exclude_defaults=True)

    @staticmethod
    def from_json(content: Any) -> "Rulebook":
        return _RULEBOOK.validate_python(content)


_RULEBOOK = TypeAdapter(Rulebook)


def _names(answer: Any) -> Iterator[str]:
    """Every key that an answer may name, with `skill.sword` naming `sword` too."""
    if isinstance(answer, str):
        _, _, own_name = answer.partition(".")
        yield answer
        yield own_name
    elif isinstance(answer, dict):
        yield from _names([*answer.keys(), *answer.values()])
    elif isinstance(answer, list):
        for part in answer:
            yield from _names(part)


def assemble(tables: Iterable[Mapping[str, Any]], rows: Iterable[Mapping[str, Any]]) -> Rulebook:
    """A rulebook from flat records, as both a fixture and the database hold them."""
    by_id = {table["id"]: {**table, "rows": []} for table in tables}
    for row in rows:
        table = by_id[row["table"]]
        table["rows"].append({**row, "origin": row.get("origin") or table["origin"]})
    return Rulebook.from_json({"tables": {table["key"]: table for table in by_id.values()}})


def read_fixture(path: Path) -> Rulebook:
    records = json.loads(path.read_bytes())
    tables = [{"id": record["pk"], **record["fields"]} for record in records if record["model"] == "rulesets.table"]
    rows = [record["fields"] for record in records if record["model"] == "rulesets.row"]
    return assemble(tables, rows)
