"""Two people's edits of one table, made from the same starting point, as one table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulesets.engine.rulebook import Row, Table


@dataclass(frozen=True)
class Merged:
    table: Table
    # The labels of the rows in which the other's edit is lost.
    overruled: list[str]


def merged(base: Table, theirs: Table, mine: Table) -> Merged:
    """Keep both edits. Mine wins where both changed a cell, or where together they cannot be rolled on."""
    base_rows, their_rows, my_rows = _live(base), _live(theirs), _live(mine)
    keys = list(my_rows | their_rows | base_rows)
    differing = [key for key in keys if their_rows.get(key) not in (base_rows.get(key), my_rows.get(key))]
    rows: dict[str, Row | None] = dict(my_rows)
    clashing = []
    for key in differing:
        rows[key], clashes = _merged_row(base_rows.get(key), their_rows.get(key), my_rows.get(key))
        clashing += [key] if clashes else []
    kept = [row for row in rows.values() if row]
    if mine.dice:
        kept.sort(key=lambda row: row.low or 0)
    their_new_columns = [column for column in theirs.columns if column not in base.columns]
    columns = {column.key: column for column in (*mine.columns, *their_new_columns)}
    table = replace(mine, rows=tuple(kept), columns=tuple(columns.values()))

    labels = {key: row.label for key, row in (base_rows | their_rows).items()}
    if not differing or table.faults():
        return Merged(mine, [labels[key] for key in differing])
    return Merged(replace(table, own=True), [labels[key] for key in clashing])


def _merged_row(base: Row | None, theirs: Row | None, mine: Row | None) -> tuple[Row | None, bool]:
    """The row, and whether any of their edit is lost."""
    if mine == base or (base and mine and replace(mine, origin=base.origin) == base):
        return theirs, False
    if not (base and theirs and mine):
        return mine, True
    heads, heads_clash = _merged_values(
        *({"label": row.label, "range": (row.low, row.high)} for row in (base, theirs, mine))
    )
    cells, cells_clash = _merged_values(base.cells, theirs.cells, mine.cells)
    low, high = heads["range"]
    return replace(mine, label=heads["label"], low=low, high=high, cells=cells), heads_clash or cells_clash


def _merged_values(
    base: Mapping[str, Any], theirs: Mapping[str, Any], mine: Mapping[str, Any]
) -> tuple[dict[str, Any], bool]:
    differing = [key for key in {**base, **theirs} if theirs.get(key) not in (base.get(key), mine.get(key))]
    taken = {key: theirs.get(key) for key in differing if mine.get(key) == base.get(key)}
    return {key: value for key, value in {**mine, **taken}.items() if value is not None}, len(taken) < len(differing)


def _live(table: Table) -> dict[str, Row]:
    return {row.key: row for row in table.live}
