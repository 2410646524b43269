"""Reading a file as a table's entries: finding its headings, and each row's range and text."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial

from rulesets.engine.questions import prose
from rulesets.engine.ranges import TableDice, read_range

from .columns import ROLES, Columns, familiar_headings, find_columns, heading, is_range
from .grid import MOST_COLUMNS, MOST_ROWS, TOO_LONG, Line, Unusable, read_grid
from .marks import unguarded

__all__ = ["CELL_LIMIT", "ROLES", "Entry", "Reading", "heading", "read_table"]

CELL_LIMIT = 500
# A list is a table without ranges. Its headings are looked for in this many lines.
_LINES_SEARCHED_FOR_HEADINGS = 20
_SCORE_PER_HEADING = 4


@dataclass
class Entry:
    # The line of the file on which it starts.
    number: int
    text: str
    low: int | None = None
    high: int | None = None
    # The further cells, by their folded headings.
    cells: dict[str, str] = field(default_factory=dict)


@dataclass
class Reading:
    entries: list[Entry]
    # The further columns: each heading as it was written, by its folded form.
    headings: dict[str, str]
    # What was assumed, for whoever checks the result.
    notes: list[str]


@dataclass
class _Parts:
    """A file's lines, divided at its headings."""

    titles: list[Line]
    headings: list[str]
    body: list[Line]


def read_table(
    content: bytes | str, dice: TableDice | None, ranged: bool = True, known: Collection[str] = ()
) -> Reading:
    """Read a file or pasted text, or raise Unusable with the reasons.

    `ranged` says that each row has a range of numbers. `known` holds the folded headings of the table's own columns.
    """
    familiar = familiar_headings(known, ranged=ranged)
    score = _score_ranged_table if ranged else partial(_score_list, familiar=familiar)
    lines = read_grid(content, score, ranged=ranged)
    if not lines:
        raise Unusable("There is nothing in this table.")

    parts = _divide_ranged_table(lines, familiar) if ranged else _divide_list(lines, familiar)
    _check_size(parts.body)
    rows = [line for line in parts.body if not line.runs_on]
    columns = find_columns(rows, parts.headings, known, ranged=ranged)
    entries = _read_entries(parts, columns, dice)
    further_headings = {heading(cell): cell for cell in columns.further.values()}
    return Reading(entries, further_headings, _notes(parts))


def _score_ranged_table(lines: list[Line]) -> int:
    """How much the lines look like a table with ranges."""
    return len([line for line in lines if _is_ranged_row(line)])


def _score_list(lines: list[Line], familiar: set[str]) -> int:
    """How much the lines look like a table without ranges."""
    heading_counts = [_count_familiar(line, familiar) for line in lines[:_LINES_SEARCHED_FOR_HEADINGS]]
    score = _SCORE_PER_HEADING * max(heading_counts, default=0)
    # Unless headings say otherwise, a comma is likelier to be part of a name than to separate two cells.
    if all(len(line.cells) == 1 for line in lines):
        score += 1
    return score


def _is_ranged_row(line: Line) -> bool:
    return _fills_several_cells(line) and any(is_range(cell) for cell in line.cells)


def _fills_several_cells(line: Line) -> bool:
    filled = [cell for cell in line.cells if cell]
    return len(filled) > 1


def _count_familiar(line: Line, familiar: set[str]) -> int:
    return len([cell for cell in line.cells if heading(cell) in familiar])


def _divide_ranged_table(lines: list[Line], familiar: set[str]) -> _Parts:
    """Find the headings above the first row with a range: the line with most familiar ones, or else the widest."""
    first_row = next((line for line in lines if _is_ranged_row(line)), None)
    if first_row is None:
        raise Unusable("No row starts with a number or a range, such as “3-12”, followed by its result.")
    start = lines.index(first_row)
    candidates = [line for line in lines[:start] if _fills_several_cells(line)]
    if not candidates:
        return _Parts(titles=lines[:start], headings=[], body=lines[start:])
    heading_line = max(candidates, key=lambda line: (_count_familiar(line, familiar), len(line.cells)))
    return _divide_at(heading_line, lines)


def _divide_list(lines: list[Line], familiar: set[str]) -> _Parts:
    """Find the headings near the top: the line with most familiar ones, if any line has one."""
    candidates = lines[:_LINES_SEARCHED_FOR_HEADINGS]
    heading_line = max(candidates, key=lambda line: _count_familiar(line, familiar))
    if _count_familiar(heading_line, familiar) == 0:
        return _Parts(titles=[], headings=[], body=lines)
    return _divide_at(heading_line, lines)


def _divide_at(heading_line: Line, lines: list[Line]) -> _Parts:
    position = lines.index(heading_line)
    # A table that ran over several pages repeats its headings.
    body = [line for line in lines[position + 1 :] if line.cells != heading_line.cells]
    return _Parts(titles=lines[:position], headings=heading_line.cells, body=body)


def _check_size(body: list[Line]) -> None:
    if not body:
        raise Unusable("There are headings, but no rows.")
    rows = [line for line in body if not line.runs_on]
    if len(rows) > MOST_ROWS:
        raise Unusable(TOO_LONG)
    if any(len(line.cells) > MOST_COLUMNS for line in body):
        raise Unusable(f"A table can have {MOST_COLUMNS} columns at most.")


def _read_entries(parts: _Parts, columns: Columns, dice: TableDice | None) -> list[Entry]:
    widest_row = max(len(line.cells) for line in parts.body)
    width = max(widest_row, len(parts.headings))
    entries: list[Entry] = []
    faults = []
    for line in parts.body:
        try:
            if line.runs_on:
                _join_to_last(line, entries)
            else:
                entries.append(_read_entry(line.padded(width), columns, dice))
        except ValueError as fault:
            faults.append(f"Row {line.number}: {fault}")
    if faults:
        raise Unusable(*faults)
    return entries


def _join_to_last(line: Line, entries: list[Entry]) -> None:
    if not entries:
        raise ValueError("it has no number.")
    last = entries[-1]
    last.text = prose(f"{last.text} {line.cells[0]}", CELL_LIMIT)


def _read_entry(line: Line, columns: Columns, dice: TableDice | None) -> Entry:
    cells = [prose(unguarded(cell), CELL_LIMIT) for cell in line.cells]
    for position, cell in enumerate(cells):
        if cell and not columns.includes(position):
            raise ValueError(
                f"“{cell[:40]}” is under no heading. Add one, or put quotes round a text with a separator in it."
            )
    further_cells = {heading(name): cells[position] for position, name in columns.further.items()}
    entry = Entry(line.number, cells[columns.text], cells=further_cells)
    if columns.range:
        entry.low, entry.high = read_range(columns.range.range_in(cells), dice)
    if not entry.text:
        raise ValueError("it has no text.")
    return entry


def _notes(parts: _Parts) -> list[str]:
    notes = [f"Row {line.number} was taken for a title, and left out." for line in parts.titles]
    for line in parts.body:
        if line.runs_on:
            notes.append(f"Row {line.number} has no number, so it was joined to the row before.")
    return notes
