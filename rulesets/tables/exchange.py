"""A campaign's table as a file, and a file as a campaign's table."""

import csv
import io
from dataclasses import replace
from typing import Any

from rulesets.engine.dice import Dice
from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Row, Rulebook, Table
from rulesets.engine.words import fold

from .cells import read_cell, write_cell
from .grid import Unusable
from .reading import RISKY, Entry, heading, read_table
from .rewriting import own_column, rewritten


def export(table: Table, rules: Rulebook) -> bytes:
    """Two columns hold a range, since a spreadsheet would turn `1-2` into a date."""
    ranged, out = bool(table.dice or table.range_of), io.StringIO()
    head: list[Any] = [*["From", "To"] * ranged, "Result" if table.dice else "Name"]
    lines = [[*head, *(column.label for column in table.columns), "Key"]]
    for row in table:
        cells = (write_cell(row.get(column.key), column, rules) for column in table.columns)
        lines.append([*[row.low, row.high] * ranged, row.label, *cells, row.key])
    csv.writer(out).writerows([f"'{c}" if isinstance(c, str) and RISKY.match(c) else c for c in line] for line in lines)
    return out.getvalue().encode("utf-8-sig")


def imported(content: bytes | str, table: Table, default: Table, rules: Rulebook) -> tuple[Table, list[str]]:
    """The table with the file's rows in place of its own, and what was assumed on the way."""
    known = {heading(name): column for column in table.columns for name in (column.key, column.label)}
    dice = Dice.parse(table.dice) if table.dice else None
    reading = read_table(content, dice, bool(table.dice or table.range_of), known)
    given = {name: known.get(name) or own_column(label) for name, label in reading.headings.items() if name != "key"}
    if len(set(given.values())) < len(given):
        raise Unusable("Two headings name the same column.")
    columns = tuple(dict.fromkeys((*default.columns, *given.values())))
    kept = {column.key for column in columns if column not in given.values()}
    namesakes: dict[str, list[Row]] = {}
    for row in table.rows:
        namesakes.setdefault(fold(row.label), []).append(row)

    def earlier(entry: Entry) -> Row | None:
        if key := entry.cells.get("key"):
            return table.by_key.get(key)
        alike = namesakes.get(fold(entry.text), [])
        alike.sort(key=lambda row: (row.low, row.high) != (entry.low, entry.high))
        return alike.pop(0) if alike else None

    rows, faults = [], []
    for entry in reading.entries:
        old = earlier(entry)
        # A column that the file leaves out keeps what the row had.
        cells = {key: value for key, value in (old.cells if old else {}).items() if key in kept}
        for name, column in given.items():
            try:
                cells[column.key] = read_cell(entry.cells[name], column, rules)
            except ValueError as fault:
                faults.append(f"Row {entry.number}, {column.label}: {fault}")
        key = old.key if old else entry.cells.get("key", "")
        rows.append((entry.number, Row(key, entry.text, Origin.HOUSE, entry.low, entry.high, cells)))
    if faults:
        raise Unusable(*faults)
    added = [f"“{column.label}” is a new column." for column in columns if column not in table.columns]
    return rewritten(replace(table, columns=columns), default, rows), reading.notes + added
