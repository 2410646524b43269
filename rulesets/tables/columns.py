"""Working out which of a grid's columns hold the text, and which are further cells."""

from .grid import FileLine, Grid, Split
from .headings import KEY_HEADING, ROLES, are_an_exports, heading, names_dice, names_table
from .layout import ColumnUse, Part, Wanted
from .marks import unguarded
from .numbers import mostly_ranges
from .ranging import Ranging

LONGEST_HEADING = 80


def column_uses(
    grid: Grid,
    headings: FileLine,
    rows: list[FileLine],
    halves: list[list[int]],
    ranging: Ranging | None,
    wanted: Wanted,
) -> list[ColumnUse]:
    uses = [ColumnUse(Part.UNKNOWN)] * grid.width
    numbers = _number_uses(ranging)
    free = [position for position in halves[0] if position not in numbers]
    text = _find_text(free, headings, rows, wanted)
    for half in halves:
        for position, like in zip(half, halves[0], strict=True):
            if position in numbers:
                uses[position] = numbers[position]
            elif like == text:
                uses[position] = ColumnUse(Part.TEXT)
            elif headings.cell(like) or _is_a_column(like, grid, headings, rows):
                uses[position] = further_column(like, headings)
    for position, use in enumerate(uses):
        if use.part is Part.UNKNOWN and not any(row.cell(position) for row in rows):
            uses[position] = ColumnUse(Part.OUT)
    return uses


def further_column(position: int, headings: FileLine) -> ColumnUse:
    written = unguarded(headings.cell(position))[:LONGEST_HEADING]
    return ColumnUse(Part.FURTHER, written if heading(written) else f"Column {position + 1}")


def _number_uses(ranging: Ranging | None) -> dict[int, ColumnUse]:
    uses = {}
    for half in ranging.halves if ranging else []:
        parts = [Part.RANGE] if len(half) == 1 else [Part.LOW, Part.HIGH]
        uses.update({position: ColumnUse(part) for position, part in zip(half, parts, strict=True)})
    return uses


def _is_a_column(position: int, grid: Grid, headings: FileLine, rows: list[FileLine]) -> bool:
    """Whether cells with no heading are a column, and not the ends of texts that have a separator in them."""
    if grid.split in (None, Split.MARKDOWN, Split.TAB) and position < max(len(headings.cells), grid.usual_width):
        return any(row.cell(position) for row in rows)
    if headings.cells and position >= len(headings.cells):
        return False
    return all(row.cell(position) for row in rows)


def _find_text(free: list[int], headings: FileLine, rows: list[FileLine], wanted: Wanted) -> int | None:
    """The column that is headed as the text, or else the first that is filled and has no other use."""
    if are_an_exports(headings.cells):
        return min(free, default=None)
    folded = {position: heading(headings.cell(position)) for position in free}
    for name in ROLES["text"]:
        for position in free:
            if folded[position] == name:
                return position
    unclaimed = [position for position in free if folded[position] not in (*wanted.known, KEY_HEADING)]
    filled = [position for position in unclaimed if any(row.cell(position) for row in rows)]
    titled = [position for position in filled if names_table(folded[position], wanted.title)]
    unnumbered = [position for position in filled if not _numbers_the_rows(position, headings, rows, wanted)]
    return next(iter(titled or unnumbered or filled), None)


def _numbers_the_rows(position: int, headings: FileLine, rows: list[FileLine], wanted: Wanted) -> bool:
    """Whether it is a column for other dice, a count of the rows, or any column of numbers in a list."""
    cell = headings.cell(position)
    is_headed_so = names_dice(cell) or heading(cell) in (*ROLES["range"], "id")
    is_unheaded_first = position == 0 and not cell
    may_be = is_headed_so or is_unheaded_first or not wanted.ranged
    return may_be and mostly_ranges(row.cell(position) for row in rows)
