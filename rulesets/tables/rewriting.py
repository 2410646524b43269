"""Making a GM's version of a table from its rows, and checking it, however the rows were entered."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.fights import FOES
from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Column, Row, Rulebook, Table
from rulesets.engine.words import key_from_label, listed, short_digest, spans

from .grid import BadTable

HIGHEST_RANGE = 1_000
LARGEST_CELL = 1_000_000
# Where a game's code reads a table, a number can be this many times the largest in its column of the default one.
# That is far above any real use, and low enough that no count of dice or weapons can run away.
_MOST_TIMES_THE_DEFAULT = 50
_VALID_KEY = re.compile(r"[a-z0-9_.]{1,80}")

# A row, after the number by which a message points to it in the file or the form.
NumberedRow = tuple[int, Row]


def is_read_by_code(table: Table, rules: Rulebook) -> bool:
    """A game file's formulas and a foe's stat line take a blank for 0, and any number. A game in Python may not."""
    return not rules.definition and table.key != FOES


def rewritten(table: Table, default: Table, numbered: Sequence[NumberedRow], rules: Rulebook) -> Table:
    """The table with these rows. Those without a key get one, and those that were dropped are retired.

    `default` is the game's own version of the table. Raises BadTable if the rows do not make a table that works.
    """
    rows = _checked_rows(_with_keys(numbered, table), table, default, rules)
    if table.dice:
        rows.sort(key=lambda row: row.low or 0)
    edited = replace(table, rows=tuple(rows), origin=default.origin, note=default.note, own=True)
    if all(row.origin is Origin.HOUSE for row in rows):
        edited = replace(edited, origin=Origin.HOUSE, note="")
    _check_coverage(edited, default)
    return edited.succeeding(table)


def require_same_rows(table: Table, default: Table) -> None:
    """Raise BadTable if the table adds a row to the default's, or removes one."""
    labels = []
    for row in table.rows:
        in_default = row.key in default.by_key
        added = not in_default and not row.retired
        removed = in_default and row.retired
        if added or removed:
            labels.append(row.label)
    if labels:
        raise BadTable(
            f"The game’s formulas name this table’s rows, so none can be added or removed: {listed(labels[:5])}."
        )


def _with_keys(numbered: Sequence[NumberedRow], table: Table) -> Iterator[NumberedRow]:
    """The rows, with a new key for each that has no usable one."""
    taken = set(table.by_key)
    taken.update(row.key for _, row in numbered)
    for number, row in numbered:
        if row.key in table.by_key or _VALID_KEY.fullmatch(row.key):
            yield number, row
            continue
        key = key_from_label(row.label)
        if key in taken:
            suffix = short_digest(f"{number} {len(taken)}", length=6)
            key = f"{key}_{suffix}"
        taken.add(key)
        yield number, replace(row, key=key)


def _checked_rows(numbered: Iterator[NumberedRow], table: Table, default: Table, rules: Rulebook) -> list[Row]:
    """The rows as they are stored. Raises BadTable with the faults of them all."""
    rows: dict[str, Row] = {}
    faults = []
    for number, entered in numbered:
        row = _as_stored(entered, default.by_key.get(entered.key), secret=table.secret)
        if row.key in rows:
            faults.append(f"Row {number}: another row has the key “{row.key}”. Clear the key of a row that is new.")
        faults += [f"Row {number}: {fault}" for fault in _row_faults(row, table, default, rules)]
        rows[row.key] = row
    if faults:
        raise BadTable(*faults)
    return list(rows.values())


def _as_stored(row: Row, default_row: Row | None, *, secret: bool) -> Row:
    """The row without its blank cells, and credited to the GM unless it is the same as the default row."""
    cells = {key: cell for key, cell in row.cells.items() if not _is_blank(cell)}
    if default_row is None or _unordered(cells) != _unordered(default_row.cells):
        return replace(row, cells=cells, origin=Origin.HOUSE)
    # A secret table is shuffled for each campaign, so other numbers do not make its rows the GM's.
    same_numbers = secret or row.numbers == default_row.numbers
    unchanged = same_numbers and row.label == default_row.label
    origin = default_row.origin if unchanged else Origin.HOUSE
    return replace(row, cells=dict(default_row.cells), origin=origin)


def _is_blank(cell: Any) -> bool:
    # False is tested apart, since it equals 0, which is not blank.
    return cell is False or cell in (None, "", [])


def _unordered(cells: Mapping[str, Any]) -> dict[str, Any]:
    return {key: set(cell) if isinstance(cell, list) else cell for key, cell in cells.items()}


def _row_faults(row: Row, table: Table, default: Table, rules: Rulebook) -> Iterator[str]:
    strict = is_read_by_code(table, rules)
    if row.high is not None and row.high > HIGHEST_RANGE:
        yield f"a range can go up to {HIGHEST_RANGE:,}."
    labels = {column.key: column.label for column in table.columns}
    for column in default.columns:
        cell = row.get(column.key)
        if cell is None:
            if strict and is_required(column, default):
                yield f"“{column.label}” must be filled in."
        elif column.needs and row.get(column.needs) is None:
            yield f"“{column.label}” needs “{labels[column.needs]}” too."
        elif type(cell) is int:
            most = _most(column, default) if strict and column.key != "price" else LARGEST_CELL
            least = -most if column.type == "change" or rules.definition else 0
            if not least <= cell <= most:
                yield f"“{column.label}” must be from {least:,} to {most:,}."


def is_required(column: Column, default: Table) -> bool:
    """Whether the game counts on a value in this column, as it does if every default row has one."""
    if column.type in ("flag", "text"):
        return False
    return all(row.get(column.key) is not None for row in default.rows)


def _most(column: Column, default: Table) -> int:
    cells = [row.get(column.key) for row in default.rows]
    largest: int = max((abs(cell) for cell in cells if cell), default=1)
    return _MOST_TIMES_THE_DEFAULT * largest


def _check_coverage(table: Table, default: Table) -> None:
    """Raise BadTable if the game could look up a number in the table and find no row."""
    if faults := table.faults():
        raise BadTable(*faults)
    if not table.live:
        raise BadTable("A table needs at least one row.")
    if table.range_of and not _gaps(default):
        gaps = _gaps(table)
        if gaps:
            raise BadTable(f"No row covers {table.range_of} {spans(gaps)}.")


def _gaps(table: Table) -> list[int]:
    """The numbers that are missed between a group's lowest and highest.

    Rows are grouped by the first column that names a row of another table. With no such column, they are one group.
    """
    group_column = next((column.key for column in table.columns if column.type == "row"), "")
    covered_by_group: dict[str, set[int]] = {}
    for row in table:
        group = row.get(group_column, "")
        covered_by_group.setdefault(group, set()).update(row.numbers)
    gaps: set[int] = set()
    for covered in covered_by_group.values():
        gaps.update(number for number in range(min(covered), max(covered)) if number not in covered)
    return sorted(gaps)
