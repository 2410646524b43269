"""Tables whose numbers run along a line: one that lies on its side, and a d66 table laid out as a square."""

from dataclasses import replace
from itertools import zip_longest

from rulesets.engine.support.ranges import is_d66
from rulesets.tables.grid import WIDEST_LINE, BadTable, FileLine, Grid, Hint, tidied
from rulesets.tables.layout import Wanted
from rulesets.tables.notes import notes_of_left_out
from rulesets.tables.numbers import D6_FACES, are_apart, is_range, spans_in


def may_be_on_its_side(grid: Grid, wanted: Wanted) -> bool:
    if not wanted.ranged or len(grid.lines) > WIDEST_LINE:
        return False
    return any(_holds_the_numbers(line, wanted) or len(line.filled) == len(wanted.totals) for line in grid.lines)


def _holds_the_numbers(line: FileLine, wanted: Wanted) -> bool:
    """Whether all of it is ranges in order, but perhaps for a heading at its start."""
    spans = spans_in(line.filled, wanted)
    return len(spans) > 1 and all(map(is_range, line.filled[1:])) and spans == sorted(spans) and are_apart(spans)


def turned(grid: Grid) -> Grid:
    """The grid with each column as a line. Short lines above and below the table are left out."""
    widths = [0 if line.hint is Hint.ASIDE else len(line.filled) for line in grid.lines]
    widest = max(widths, default=0)
    wide = [place for place, width in enumerate(widths) if 2 * width > widest] or [0]
    end = wide[-1] + 1
    # A long table is cut into bands, and the last may be short.
    if end + 1 < len(grid.lines) and is_range(grid.lines[end].cells[-1]):
        end += 2
    table = [line for line in grid.lines[wide[0] : end] if line.hint is not Hint.ASIDE]
    if len(table) > WIDEST_LINE:
        raise BadTable(f"A table that lies on its side can have {WIDEST_LINE} lines at most.")
    columns = zip_longest(*(line.cells for line in table), fillvalue="")
    lines = [
        FileLine(position + 1, list(cells), faults=_faults_at(position, table))
        for position, cells in enumerate(columns)
    ]
    notes = ["The table lies on its side, so each column was read as a row.", *_left_out(grid, table)]
    return replace(grid, lines=tidied(lines), notes=grid.notes + notes, turned=True)


def _faults_at(position: int, table: list[FileLine]) -> dict[int, str]:
    return {place: line.faults[position] for place, line in enumerate(table) if line.faults and position in line.faults}


def _left_out(grid: Grid, table: list[FileLine]) -> list[str]:
    kept = {line.number for line in table}
    others = [line for line in grid.lines if line.number not in kept]
    return notes_of_left_out(others, "Line")


def unfolded_square(grid: Grid, wanted: Wanted) -> Grid | None:
    """A line for each cell of a square that has one die down its side and the other along its top, if there is one."""
    if not is_d66(wanted.dice):
        return None
    for place, top in enumerate(grid.lines):
        side = grid.lines[place + 1 : place + 7]
        if top.cells[-6:] != D6_FACES or [line.cell(0) for line in side] != D6_FACES:
            continue
        if any(len(line.cells) != 7 or line.faults for line in side):
            continue
        lines = [
            FileLine(line.number, [line.cells[0] + face, line.cells[int(face)]]) for line in side for face in D6_FACES
        ]
        note = "The square was read with the first die down its side, and the second along its top."
        return replace(grid, lines=lines, notes=[*grid.notes, note, *_left_out(grid, [top, *side])])
    return None
