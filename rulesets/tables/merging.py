"""Two people's edits of one table, made from the same starting point, as one table."""

from dataclasses import dataclass, replace

from rulesets.engine.rulebook import Row, Table


@dataclass(frozen=True)
class Merged:
    table: Table
    # The labels of the rows in which the other's edit is lost.
    overruled: list[str]


def merged(base: Table, theirs: Table, mine: Table) -> Merged:
    """Keep both edits, row by row. Mine wins where both changed a row, or where together they cannot be rolled on."""
    base_rows = _live(base)
    their_rows = _live(theirs)
    my_rows = _live(mine)
    keys = list(my_rows | their_rows | base_rows)
    changed_by_them = [key for key in keys if their_rows.get(key) != base_rows.get(key)]
    differing = [key for key in changed_by_them if their_rows.get(key) != my_rows.get(key)]
    clashing = [key for key in differing if my_rows.get(key) != base_rows.get(key)]

    rows = []
    for key in keys:
        row = their_rows.get(key) if key in differing and key not in clashing else my_rows.get(key)
        if row:
            rows.append(row)
    if mine.dice:
        rows.sort(key=lambda row: row.low or 0)
    their_new_columns = [column for column in theirs.columns if column not in base.columns]
    table = replace(mine, rows=tuple(rows), columns=tuple(dict.fromkeys([*mine.columns, *their_new_columns])))

    labels = {key: row.label for key, row in (base_rows | their_rows).items()}
    if not differing or table.faults():
        return Merged(mine, [labels[key] for key in differing])
    return Merged(replace(table, own=True), [labels[key] for key in clashing])


def _live(table: Table) -> dict[str, Row]:
    return {row.key: row for row in table.live}
