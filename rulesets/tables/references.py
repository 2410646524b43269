"""Keeping a table's rows from naming rows of another that are gone."""

from collections.abc import Collection, Iterator

from rulesets.engine.rulebook import Column, Rulebook, Table
from rulesets.engine.starting_points import STARTING_POINTS
from rulesets.engine.words import listed

_MOST_ROWS_NAMED = 5


def broken_references(before: Rulebook, after: Rulebook, loose_columns: Collection[str]) -> list[str]:
    """What is wrong with the rules `after` a change, that was not wrong `before` it. See `Game.loose_columns`."""
    faults = []
    # A starting point only suggests, and passes over whatever is gone.
    binding = [table for table in after.tables.values() if table.key != STARTING_POINTS]
    for table in binding:
        for column in table.columns:
            if not column.of or f"{table.key}.{column.key}" in loose_columns:
                continue
            broken_before = set(_broken(before.tables[table.key], column, before))
            namers_by_key: dict[str, list[str]] = {}
            for row_key, named_key in _broken(table, column, after):
                if (row_key, named_key) not in broken_before:
                    namers_by_key.setdefault(named_key, []).append(table[row_key].label)
            named = after.tables[column.of]
            faults += [_in_words(table, labels, named, key) for key, labels in namers_by_key.items()]
    return faults


def _broken(table: Table, column: Column, rules: Rulebook) -> Iterator[tuple[str, str]]:
    """The key of each row that names a retired one in this column, with that one's key."""
    named = rules.tables[column.of]
    for row in table:
        cell = row.get(column.key, [])
        for key in cell if isinstance(cell, list) else [cell]:
            if named[key].retired:
                yield row.key, key


def _in_words(table: Table, labels: list[str], named: Table, key: str) -> str:
    shown = [f"“{label}”" for label in list(dict.fromkeys(labels))[:_MOST_ROWS_NAMED]]
    if len(set(labels)) > _MOST_ROWS_NAMED:
        shown.append("others")
    return (
        f"“{named[key].label}” would be gone from {named.title}, but {listed(shown)} in {table.title} would still "
        f"name it. Keep it, or first change {table.title}."
    )
