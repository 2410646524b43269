"""Finding the columns of a grid that hold its ranges."""

from dataclasses import dataclass
from itertools import takewhile

from rulesets.engine.support.ranges import DATE, Span

from .grid import FileLine, Grid, Hint, Split
from .headings import LINES_SEARCHED_FOR_HEADINGS, ROLES, heading, names_dice
from .layout import Wanted
from .numbers import are_apart, cover_exactly, is_range, mostly_ranges, range_text, reach_both_ends, spans_in

_MOST_COLUMNS_TRIED = 8


@dataclass(frozen=True)
class Ranging:
    """For each half of a table, the position of its column of ranges, or of two columns that hold their ends."""

    halves: list[tuple[int, ...]]

    @property
    def positions(self) -> list[int]:
        return [position for half in self.halves for position in half]

    def spans(self, lines: list[FileLine], wanted: Wanted) -> list[Span]:
        cells = ([line.cell(position) for position in half] for half in self.halves for line in lines)
        return spans_in((range_text(ends, wanted) for ends in cells), wanted)


def find_ranging(grid: Grid, halves: list[list[int]], wanted: Wanted) -> Ranging | None:
    """The likeliest columns, or None if the table has no numbers."""
    if grid.split is Split.BOOK:
        return Ranging([(0,)]) if grid.width > 1 else None
    lines = [line for line in grid.lines if len(line.filled) > 1 and line.hint is not Hint.ASIDE]
    candidates = _candidates(lines, halves)
    best = max(candidates, key=lambda ranging: _likelihood(ranging, lines, wanted), default=None)
    return best if best and _numbers_the_rows(best, grid, lines, wanted) else None


def _candidates(lines: list[FileLine], halves: list[list[int]]) -> list[Ranging]:
    """Each column of numbers, and each two of them that stand together or are headed as a range's ends."""
    columns = list(zip(*halves, strict=True))
    numeric = [column for column in columns if _holds_numbers(column, lines)][:_MOST_COLUMNS_TRIED]
    candidates = [Ranging([(position,) for position in column]) for column in numeric]
    if len(columns) < 3:
        return candidates
    for low in numeric:
        for high in columns:
            stand_together = high in numeric and high[0] == low[0] + 1
            if stand_together or _are_headed_as_ends((low[0], high[0]), lines):
                candidates.append(Ranging(list(zip(low, high, strict=True))))
    return candidates


def _holds_numbers(positions: tuple[int, ...], lines: list[FileLine]) -> bool:
    cells = [line.cell(position) for line in lines for position in positions]
    if mostly_ranges(cells):
        return True
    # A spreadsheet may have turned most of a column of ranges into dates.
    is_headed = any(heading(cell) in ROLES["range"] or names_dice(cell) for cell in cells[:1])
    return is_headed and any(is_range(cell) or DATE.fullmatch(cell) for cell in cells)


def _lines_above(position: int, lines: list[FileLine]) -> list[FileLine]:
    """The lines before the first that has a range there."""
    return list(takewhile(lambda line: not is_range(line.cell(position)), lines[:LINES_SEARCHED_FOR_HEADINGS]))


def _are_headed_as_ends(positions: tuple[int, ...], lines: list[FileLine]) -> bool:
    low, high = positions
    above = _lines_above(low, lines)
    return any(heading(line.cell(low)) in ROLES["low"] and heading(line.cell(high)) in ROLES["high"] for line in above)


def _worth_of_heading(positions: tuple[int, ...], lines: list[FileLine]) -> int:
    """2 for headings that mark ranges. 1 for one such as "Number", which could as well count wolves."""
    above = _lines_above(positions[0], lines)
    if len(positions) == 2:
        is_merged = any(
            line.cell(positions[0]) and line.cell(positions[1]) in ("", line.cell(positions[0])) for line in above[-1:]
        )
        return 2 if _are_headed_as_ends(positions, lines) or is_merged else 0
    headings = [line.cell(positions[0]) for line in above]
    if any(map(names_dice, headings)):
        return 2
    return 1 if any(heading(cell) in ROLES["range"] for cell in headings) else 0


def _likelihood(ranging: Ranging, lines: list[FileLine], wanted: Wanted) -> tuple[int, ...]:
    first_half = ranging.halves[0]
    spans = ranging.spans(lines, wanted)
    worth = _worth_of_heading(first_half, lines)
    is_unheaded = not _lines_above(first_half[0], lines)
    are_ends = len(first_half) == 2 and (worth > 0 or (is_unheaded and are_apart(spans) and bool(spans)))
    return cover_exactly(spans, wanted), worth, reach_both_ends(spans, wanted), -first_half[0], are_ends


def _numbers_the_rows(ranging: Ranging, grid: Grid, lines: list[FileLine], wanted: Wanted) -> bool:
    """A list with no numbers may still have a column of prices, or a text that ends in ", 3"."""
    spans = ranging.spans(lines, wanted)
    first_half = ranging.halves[0]
    if reach_both_ends(spans, wanted) and are_apart(spans):
        return True
    if _worth_of_heading(first_half, lines) > 1:
        return True
    has_a_line_for_each_total = len(lines) - len(_lines_above(first_half[0], lines)) == len(wanted.totals)
    follows_a_text = any(line.cell(position) for line in lines for position in range(first_half[0]))
    if has_a_line_for_each_total and follows_a_text:
        return False
    return 3 * len(lines) >= len([line for line in grid.lines if line.hint is not Hint.ASIDE])
