"""What a GM's version of a table must keep to, however its rows were entered."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Column, Row, Table
from rulesets.engine.words import fold, listed, spans

from .grid import Unusable

HIGHEST_RANGE = 1_000


def _key(label: str) -> str:
    """Readable where the label allows, since character files hold it."""
    words = re.sub(r"[^a-z0-9]+", "_", fold(label)).strip("_")[:40]
    return words if words and words not in ("roll", "none", "own") else hashlib.sha256(label.encode()).hexdigest()[:8]


def own_column(label: str) -> Column:
    return Column(f"own_{hashlib.sha256(fold(label).encode()).hexdigest()[:8]}", label)


def rewritten(table: Table, default: Table, numbered: Sequence[tuple[int, Row]]) -> Table:
    """The table with these rows. Those without a key get one, and those that were dropped are retired."""
    taken, rows, faults = {*table.by_key, *(row.key for _, row in numbered)}, dict[str, Row](), []
    for number, row in numbered:
        key, cells = (
            row.key,
            {key: cell for key, cell in row.cells.items() if cell not in (None, "", []) and cell is not False},
        )
        if key not in table.by_key and not re.fullmatch(r"[a-z0-9_.]{1,80}", key):
            key = _key(row.label)
            key = f"{key}_{hashlib.sha256(f'{number} {len(taken)}'.encode()).hexdigest()[:6]}" if key in taken else key
            taken.add(key)
        if key in rows:
            faults.append(f"Row {number}: another row has the key “{key}”. Clear the key of a row that is new.")
        # Renumbering a roll table's row does not make its words the GM's.
        was = default.by_key.get(key)
        cells = dict(was.cells) if was and _unordered(was.cells) == _unordered(cells) else cells
        same = was and (was.label, was.cells) == (row.label, cells) and (table.secret or was.numbers == row.numbers)
        rows[key] = replace(row, key=key, cells=cells, origin=was.origin if was and same else Origin.HOUSE)
        faults += [f"Row {number}: {fault}" for fault in _row_faults(rows[key], table, default)]
    ordered = sorted(rows.values(), key=lambda row: row.low or 0) if table.dice else list(rows.values())
    replaced = all(row.origin is Origin.HOUSE for row in ordered)
    origin, note = (Origin.HOUSE, "") if replaced else (default.origin, default.note)
    edited = replace(table, rows=tuple(ordered), origin=origin, note=note, own=True)
    if faults := faults or edited.faults() or list(_gaps(edited, default)):
        raise Unusable(*faults)
    return edited.succeeding(table)


def _unordered(cells: Mapping[str, Any]) -> dict[str, Any]:
    return {key: set(cell) if isinstance(cell, list) else cell for key, cell in cells.items()}


def _row_faults(row: Row, table: Table, default: Table) -> Iterator[str]:
    if (row.high or 0) > HIGHEST_RANGE:
        yield f"a range can go up to {HIGHEST_RANGE:,}."
    labels = {column.key: column.label for column in table.columns}
    for column in default.columns:
        usual, cell = [one.get(column.key) for one in default.rows], row.get(column.key)
        if cell is None and column.type not in ("flag", "text") and None not in usual:
            yield f"“{column.label}” must be filled in."
        elif cell is not None and column.needs and row.get(column.needs) is None:
            yield f"“{column.label}” needs “{labels[column.needs]}” too."
        elif type(cell) is int:
            # Far above any real use, and low enough that no count of dice or weapons can run away.
            most = 50 * max([1, *(abs(one) for one in usual if one)])
            if not (least := -most if column.type == "change" else 0) <= cell <= most:
                yield f"“{column.label}” must be from {least:,} to {most:,}."


def _gaps(table: Table, default: Table) -> Iterator[str]:
    if not table.live:
        yield "A table needs at least one row."
    elif table.range_of and not _holes(default) and (holes := _holes(table)):
        yield f"No row covers {table.range_of} {spans(holes)}."


def _holes(table: Table) -> list[int]:
    """The numbers missed inside the run of any group of rows."""
    by, covered = next((column.key for column in table.columns if column.type == "row"), ""), dict[str, set[int]]()
    for row in table:
        covered.setdefault(row.get(by, ""), set()).update(row.numbers)
    return sorted({n for run in covered.values() for n in range(min(run), max(run)) if n not in run})


def require_same_rows(table: Table, default: Table) -> None:
    if odd := [row.label for row in table.rows if row.retired == (row.key in default.by_key)]:
        raise Unusable(
            f"The game’s formulas name this table’s rows, so none can be added or removed: {listed(odd[:5])}."
        )
