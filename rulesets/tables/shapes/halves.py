"""A table that is cut into halves, or thirds, which stand side by side."""

from rulesets.tables.grid import FileLine
from rulesets.tables.headings import heading
from rulesets.tables.layout import Wanted
from rulesets.tables.numbers import are_apart, is_range, mostly_ranges, spans_in


def halves_of(lines: list[FileLine], wanted: Wanted) -> list[list[int]]:
    """The positions of each half's columns. A table in one piece has one half. Blank columns are in none."""
    width = max((len(line.cells) for line in lines), default=0)
    wide_lines = [line for line in lines if len(line.filled) > 1] or lines
    positions = [position for position in range(width) if any(line.cell(position) for line in wide_lines)]
    for size in range(1, len(positions) // 2 + 1):
        if len(positions) % size:
            continue
        halves = [positions[start : start + size] for start in range(0, len(positions), size)]
        if _share_out_the_dice(halves, wide_lines, wanted) or _repeat_their_headings(halves, wide_lines[0], wanted):
            return halves
    return [positions]


def _repeat_their_headings(halves: list[list[int]], first_line: FileLine, wanted: Wanted) -> bool:
    headings = [[heading(first_line.cell(position)) for position in half] for half in halves]
    if wanted.ranged and len(headings[0]) < 2:
        return False
    are_words = all(headings[0]) and not any(map(is_range, headings[0]))
    return are_words and all(other == headings[0] for other in headings)


def _share_out_the_dice(halves: list[list[int]], lines: list[FileLine], wanted: Wanted) -> bool:
    """Whether one column of each half has ranges that the dice can roll, and no two have the same."""
    if not wanted.totals or len(halves[0]) < 2:
        return False
    for positions in zip(*halves, strict=True):
        columns = [[line.cell(position) for line in lines] for position in positions]
        has_too_many = sum(len(column) - column.count("") for column in columns) > 2 * len(wanted.totals)
        if has_too_many or not all(map(mostly_ranges, columns)):
            continue
        spans = spans_in((cell for column in columns for cell in column), wanted)
        # A table on its side has its numbers all on one line, with no text beside them.
        rows = [line for line in lines if is_range(line.cell(positions[-1]))]
        has_words = not all(is_range(cell) for row in rows for cell in row.filled[1:])
        if has_words and are_apart(spans) and all(low in wanted.possible for low, _ in spans):
            return True
    return False
