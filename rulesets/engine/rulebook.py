"""A game's tables and settings, as one immutable value."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Literal

from pydantic import TypeAdapter

from .dice import Dice
from .figures import Origin, signed
from .words import listed, span, spans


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


@dataclass(frozen=True)
class Row:
    key: str
    label: str
    origin: Origin
    low: int | None = None
    high: int | None = None
    cells: Mapping[str, Any] = field(default_factory=dict)
    retired: bool = False

    def __getitem__(self, column: str) -> Any:
        return self.cells[column]

    def get(self, column: str, blank: Any = None) -> Any:
        return self.cells.get(column, blank)

    @property
    def numbers(self) -> range:
        return range(0) if self.low is None or self.high is None else range(self.low, self.high + 1)

    @property
    def span(self) -> str:
        return span(self.numbers[0], self.numbers[-1]) if self.numbers else ""


@dataclass(frozen=True)
class Table:
    key: str
    title: str
    origin: Origin
    rows: tuple[Row, ...]
    columns: tuple[Column, ...] = ()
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
    def live(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if not row.retired)

    @property
    def standing(self) -> Origin:
        """The table's origin, which becomes the GM's once they have written any of it."""
        return Origin.HOUSE if any(row.origin is Origin.HOUSE for row in self.live) else self.origin

    def __getitem__(self, key: str) -> Row:
        return self.by_key[key]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.live)

    def where(self, **cells: Any) -> list[Row]:
        rows = list(self.live)
        for column, value in cells.items():
            rows = [row for row in rows if row.cells.get(column) == value]
        return rows

    def all_at(self, number: int, **cells: Any) -> tuple[Row, ...]:
        """The rows whose range holds the number. A number that none holds reads as the nearest."""
        if (key := (number, *cells.items())) not in self._looked_up:
            rows = [row for row in self.where(**cells) if row.numbers]
            gaps = [max(row.numbers[0] - number, number - row.numbers[-1], 0) for row in rows]
            least = min(gaps, default=0)
            self._looked_up[key] = tuple(row for row, gap in zip(rows, gaps, strict=True) if gap == least)
        return self._looked_up[key]

    @cached_property
    def _looked_up(self) -> dict[tuple[Any, ...], tuple[Row, ...]]:
        return {}

    def at(self, number: int, **cells: Any) -> Row:
        return self.all_at(number, **cells)[0]

    def faults(self) -> list[str]:
        """Why a roll table cannot be used: it must cover each total of its dice exactly once."""
        if not self.dice:
            return []
        totals = Dice.parse(self.dice).totals
        if strays := [row.span for row in self.live if row.low not in totals or row.high not in totals]:
            return [f"A {self.dice} cannot roll {listed(strays[:5])}: it gives {span(totals[0], totals[-1])}."]
        covered = Counter(number for row in self.live for number in row.numbers)
        findings = {
            "No row covers {}.": [number for number in totals if not covered[number]],
            "More than one row covers {}.": [number for number in totals if covered[number] > 1],
        }
        return [message.format(spans(numbers)) for message, numbers in findings.items() if numbers]

    def succeeding(self, earlier: "Table") -> "Table":
        """This table, with the rows that it dropped kept as retired, since characters may hold them."""
        dropped = [replace(row, retired=True) for row in earlier.rows if row.key not in self.by_key]
        return replace(self, rows=(*self.rows, *dropped))

    def shuffled(self, rng: Random) -> "Table":
        """A copy in which each row is as likely as before, but a number gives nothing away."""
        rows, low = [], Dice.parse(self.dice).totals[0]
        for row in rng.sample(self.live, len(self.live)):
            rows.append(replace(row, low=low, high=low + len(row.numbers) - 1))
            low += len(row.numbers)
        return replace(self, rows=tuple(rows), own=True)


@dataclass(frozen=True)
class Rulebook:
    tables: Mapping[str, Table]
    settings: Mapping[str, Any] = field(default_factory=dict)

    def __getitem__(self, key: str) -> Table:
        """A table that players may know. Games read tables this way, so no step can leak a secret one."""
        table = self.tables[key]
        if table.secret:
            raise KeyError(key)
        return table

    def cell_text(self, column: Column, value: Any) -> str:
        if value is None:
            return ""
        if column.of:
            return ", ".join(self.tables[column.of][key].label for key in (value if column.type == "rows" else [value]))
        if column.type == "flag":
            return "Yes" if value else ""
        return signed(value) if column.type == "change" else str(value)

    @cached_property
    def _retired(self) -> frozenset[str]:
        return frozenset(row.key for table in self.tables.values() for row in table.rows if row.retired)

    def holding(self, choices: Mapping[str, Any]) -> "Rulebook":
        """These rules for one character: the retired rows that its choices name are live again, but never rolled."""
        if not (held := self._retired and self._retired.intersection(_names(list(choices.values())))):
            return self

        def revived(table: Table, row: Row) -> Row:
            if not (row.retired and row.key in held):
                return row
            return replace(row, retired=False, low=None, high=None) if table.dice else replace(row, retired=False)

        tables = [table for table in self.tables.values() if held & table.by_key.keys()]
        return self.with_tables(replace(one, rows=tuple(revived(one, row) for row in one.rows)) for one in tables)

    def with_tables(self, tables: Iterable[Table]) -> "Rulebook":
        return Rulebook({**self.tables, **{table.key: table for table in tables}}, self.settings)

    def with_settings(self, settings: Mapping[str, Any]) -> "Rulebook":
        return Rulebook(self.tables, {**self.settings, **settings})

    def to_json(self) -> Any:
        return _RULEBOOK.dump_python(self, mode="json", exclude_defaults=True)

    @staticmethod
    def from_json(content: Any) -> "Rulebook":
        return _RULEBOOK.validate_python(content)


_RULEBOOK = TypeAdapter(Rulebook)


def _names(answer: Any) -> Iterator[str]:
    """Every key that an answer may name, with `skill.sword` naming `sword` too."""
    if isinstance(answer, str):
        yield from (answer, answer.partition(".")[2])
    elif isinstance(answer, dict | list):
        for part in [*answer, *answer.values()] if isinstance(answer, dict) else answer:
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
    return assemble(
        [{"id": record["pk"], **record["fields"]} for record in records if record["model"] == "rulesets.table"],
        [record["fields"] for record in records if record["model"] == "rulesets.row"],
    )
