"""Tables as templates get them.

A template tries `table["key"]` before `table.key`, so given a `Table` it could show a row of that name instead.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import FULL_TEXT, Column, Row, Rulebook, Table, paragraphs_of
from rulesets.engine.sheet_parts import SheetPart, in_words, labels_of


@dataclass(frozen=True)
class TableOutline:
    """All of a table but its rows."""

    key: str
    title: str
    note: str
    origin: Origin
    standing: Origin
    columns: tuple[Column, ...]
    dice: str
    range_of: str
    secret: bool
    own: bool


@dataclass(frozen=True)
class ShownRow:
    span: str
    label: str
    origin: Origin
    cells: list[str]
    paragraphs: list[str]


def outline(table: Table) -> TableOutline:
    return TableOutline(
        key=table.key,
        title=table.title,
        note=table.note,
        origin=table.origin,
        standing=table.standing,
        columns=_beside_the_label(table),
        dice=table.dice,
        range_of=table.range_of,
        secret=table.secret,
        own=table.own,
    )


def described(parts: Sequence[SheetPart], other_labels: Mapping[str, str] = {}) -> list[tuple[SheetPart, str]]:
    labels = {**other_labels, **labels_of(parts)}
    return [(part, in_words(part, labels)) for part in parts]


def shown_rows(table: Table, rules: Rulebook, most: int | None = None) -> list[ShownRow]:
    return [_shown(row, table, rules) for row in table.live[:most]]


def _shown(row: Row, table: Table, rules: Rulebook) -> ShownRow:
    cells = [rules.cell_text(column, row.get(column.key)) for column in _beside_the_label(table)]
    return ShownRow(row.span, row.label, row.origin, cells, paragraphs_of(row.get(FULL_TEXT, "")))


def _beside_the_label(table: Table) -> tuple[Column, ...]:
    return tuple(column for column in table.columns if column.key != FULL_TEXT)
