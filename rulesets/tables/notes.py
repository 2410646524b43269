"""Telling the GM what was left out, joined or assumed."""

from rulesets.engine.words import spans

from .grid import FileLine, quoted_briefly
from .layout import Layout, LineUse, Part

_MOST_LINES_QUOTED = 4


def notes_of(layout: Layout) -> list[str]:
    return [
        *layout.grid.notes,
        *notes_of_left_out(layout.lines(LineUse.OUT)),
        *_notes_of_joined(layout.lines(LineUse.RUNS_ON)),
        *_notes_of_columns(layout),
    ]


def notes_of_left_out(lines: list[FileLine], unit: str = "Row") -> list[str]:
    if len(lines) > _MOST_LINES_QUOTED:
        return [f"{unit}s {_numbers_of(lines)} were left out."]
    return [f"{unit} {line.number} was left out: {quoted_briefly(line.words)}." for line in lines]


def _notes_of_joined(lines: list[FileLine]) -> list[str]:
    if len(lines) > _MOST_LINES_QUOTED:
        return [f"Rows {_numbers_of(lines)} were each joined to the row before."]
    return [f"Row {line.number} was joined to the row before: {quoted_briefly(line.words)}." for line in lines]


def _numbers_of(lines: list[FileLine]) -> str:
    return spans(sorted({line.number for line in lines}))


def _notes_of_columns(layout: Layout) -> list[str]:
    notes = []
    if len(layout.positions(Part.TEXT)) > 1:
        notes.append("The table’s parts stand side by side, and were read one after another.")
    rows = layout.lines(LineUse.ROW, LineUse.RUNS_ON)
    left_out = [position + 1 for position in layout.positions(Part.OUT) if any(row.cell(position) for row in rows)]
    if left_out:
        notes.append(f"Left out: column {spans(left_out)}.")
    headings = layout.headings
    unheaded = [position + 1 for position in layout.positions(Part.FURTHER) if not headings.cell(position)]
    if unheaded:
        notes.append(f"There is no heading over column {spans(unheaded)}.")
    return notes
