"""Tables as templates get them.

A template tries `table["key"]` before `table.key`, so given a `Table` it could show a row of that name instead.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import FULL_TEXT, Addition, Column, Row, Rulebook, Table, paragraphs_of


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


def described(additions: Sequence[Addition]) -> list[tuple[Addition, str]]:
    return [(addition, in_words(addition)) for addition in additions]


def in_words(addition: Addition) -> str:
    if addition.kind == "score":
        return f"a score, rolled on {addition.dice}" if addition.dice else f"a score that starts at {addition.start}"
    if addition.kind == "tracker":
        limit = "" if addition.most is None else f" of {addition.most}"
        return f"a tracker that starts at {addition.start}{limit}"
    if addition.kind == "roll":
        against = ", under a score" if addition.under else ", plus a score"
        return f"a roll of {addition.dice}{against if addition.line else ''}"
    return "a text"


def shown_rows(table: Table, rules: Rulebook, most: int | None = None) -> list[ShownRow]:
    return [_shown(row, table, rules) for row in table.live[:most]]


def _shown(row: Row, table: Table, rules: Rulebook) -> ShownRow:
    cells = [rules.cell_text(column, row.get(column.key)) for column in _beside_the_label(table)]
    return ShownRow(row.span, row.label, row.origin, cells, paragraphs_of(row.get(FULL_TEXT, "")))


def _beside_the_label(table: Table) -> tuple[Column, ...]:
    return tuple(column for column in table.columns if column.key != FULL_TEXT)
