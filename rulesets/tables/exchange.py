"""Exporting a campaign's table as a file, and importing a file as a campaign's table."""

import csv
import io
from collections.abc import Collection
from dataclasses import replace
from itertools import chain
from typing import Any

from rulesets.engine.fights import FOES, stat_columns
from rulesets.engine.figures import Origin
from rulesets.engine.money import Money
from rulesets.engine.rulebook import FULL_TEXT, Column, Row, Rulebook, Table, own_column
from rulesets.engine.words import fold, listed

from .cells import read_cell, write_cell
from .grid import MOST_COLUMNS, BadTable
from .headings import FULL_TEXT_HEADING, KEY_HEADING, heading
from .layout import Layout, Wanted
from .marks import guarded
from .reading import Reading, ReadRow, read_layout
from .rewriting import NumberedRow, is_read_by_code, is_required, rewritten


def export(table: Table, rules: Rulebook) -> bytes:
    """The table as a CSV file that a spreadsheet can open safely."""
    lines = chain([_exported_headings(table)], (_exported_cells(row, table, rules) for row in table))
    file = io.StringIO()
    writer = csv.writer(file)
    for cells in lines:
        writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in cells)
    return file.getvalue().encode("utf-8-sig")


def _is_ranged(table: Table) -> bool:
    return bool(table.dice or table.range_of)


def _exported_headings(table: Table) -> list[Any]:
    # A range takes two columns, since a spreadsheet would turn `1-2` into a date.
    range_headings = ["From", "To"] if _is_ranged(table) else []
    text_heading = "Result" if table.dice else "Name"
    further_headings = [column.label for column in table.columns]
    return [*range_headings, text_heading, *further_headings, "Key"]


def _exported_cells(row: Row, table: Table, rules: Rulebook) -> list[Any]:
    range_cells = [row.low, row.high] if _is_ranged(table) else []
    further_cells = [write_cell(row.get(column.key), column, rules) for column in table.columns]
    return [*range_cells, row.label, *further_cells, row.key]


def wanted_for(table: Table) -> Wanted:
    return Wanted(table.rolled_with, _is_ranged(table), columns_by_heading(table), table.title)


def imported_as(
    layout: Layout,
    table: Table,
    default: Table,
    rules: Rulebook,
    dropped: Collection[str] = (),
    money: Money | None = None,
) -> tuple[Table, list[str]]:
    """The table with the file's rows in place of its own, and notes of what was assumed on the way.

    A column that the file lacks is kept, unless its key is `dropped`. A price may be in the coins of the `money`.
    """
    reading = read_layout(layout, wanted_for(table))
    usual = [Column(FULL_TEXT, FULL_TEXT_HEADING), *(stat_columns(table) if table.key == FOES else ())]
    file_columns = _file_columns(
        reading, {heading(column.label): column for column in usual} | columns_by_heading(table)
    )
    kept = [column for column in table.columns if column in default.columns or column.key not in dropped]
    columns = tuple(dict.fromkeys([*default.columns, *kept, *file_columns.values()]))
    if len(columns) > max(MOST_COLUMNS, len(table.columns)):
        raise BadTable(f"A table can have {MOST_COLUMNS} columns at most, with those that it keeps.")
    left_out = [column for column in columns if column not in file_columns.values()]
    rows = _imported_rows(reading.entries, table, file_columns, {column.key for column in left_out}, rules, money)
    if layout.grid.only_adds:
        rows = [(number, _added_to(table.by_key.get(row.key), row)) for number, row in rows]
    if is_read_by_code(table, rules):
        _require_needed_columns(rows, left_out, default)
    return rewritten(replace(table, columns=columns), default, rows, rules), reading.notes


def _added_to(earlier: Row | None, row: Row) -> Row:
    kept = {key: cell for key, cell in earlier.cells.items() if key != FULL_TEXT} if earlier else {}
    return replace(row, cells={**row.cells, **kept})


def _require_needed_columns(rows: list[NumberedRow], left_out: list[Column], default: Table) -> None:
    needed = [column for column in left_out if column in default.columns and is_required(column, default)]
    lacking = [column for column in needed if any(row.get(column.key) is None for _, row in rows)]
    if lacking:
        labels = listed(f"“{column.label}”" for column in lacking)
        raise BadTable(f"{labels} must be filled in for each new row. Say which column that is, or add one so headed.")


def columns_by_heading(table: Table) -> dict[str, Column]:
    """The table's columns by their folded headings. A file may head one with its key or its label."""
    columns = {}
    for column in table.columns:
        columns[heading(column.key)] = column
        columns[heading(column.label)] = column
    return columns


def _file_columns(reading: Reading, known: dict[str, Column]) -> dict[str, Column]:
    """The column that each of the file's further headings stands for. An unknown heading makes a new one."""
    columns = {}
    for folded, label in reading.headings.items():
        if folded != KEY_HEADING:
            columns[folded] = known.get(folded) or own_column(label)
    if len(set(columns.values())) < len(columns):
        raise BadTable("Two headings name the same column.")
    return columns


class _EarlierRows:
    """Finds the row that each of a file's entries replaces, so that characters who hold the row keep it."""

    def __init__(self, table: Table) -> None:
        self.by_key = table.by_key
        self.unclaimed_by_label: dict[str, list[Row]] = {}
        for row in table.rows:
            self.unclaimed_by_label.setdefault(fold(row.label), []).append(row)

    def claim(self, entry: ReadRow) -> Row | None:
        """The row with the entry's key. With no key, an unclaimed row with its text and, if possible, its range."""
        if key := entry.cells.get(KEY_HEADING):
            return self.by_key.get(key)
        namesakes = self.unclaimed_by_label.get(fold(entry.text))
        if not namesakes:
            return None
        namesakes.sort(key=lambda row: (row.low, row.high) != (entry.low, entry.high))
        return namesakes.pop(0)


def _imported_rows(
    entries: list[ReadRow],
    table: Table,
    file_columns: dict[str, Column],
    left_out: set[str],
    rules: Rulebook,
    money: Money | None,
) -> list[NumberedRow]:
    """A row for each entry. In the columns that the file has `left_out`, a row keeps the cells that it had."""
    earlier_rows = _EarlierRows(table)
    rows = []
    faults = []
    for entry in entries:
        earlier = earlier_rows.claim(entry)
        if earlier:
            row_key = earlier.key
            cells = {key: cell for key, cell in earlier.cells.items() if key in left_out}
        else:
            row_key = entry.cells.get(KEY_HEADING, "")
            cells = {}
        for folded, column in file_columns.items():
            try:
                cells[column.key] = read_cell(entry.cells.get(folded, ""), column, rules, money)
            except ValueError as fault:
                faults.append(f"Row {entry.number}, {column.label}: {fault}")
        row = Row(row_key, entry.text, Origin.HOUSE, entry.low, entry.high, cells)
        rows.append((entry.number, row))
    if faults:
        raise BadTable(*faults)
    return rows
