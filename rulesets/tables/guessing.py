"""Choosing how to read a file: which sheet, split which way, and with what in each line and column."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from .columns import column_uses
from .formats.opening import open_sheets
from .grid import BadTable, FileLine, Grid, Hint, Sheet, Split
from .layout import NUMBERS, Choices, Layout, LineUse, Part, Wanted
from .lines import count_familiar, list_line_uses, ranged_line_uses
from .numbers import is_range, mostly_ranges, reach_both_ends
from .ranging import Ranging, find_ranging
from .shapes.halves import halves_of
from .shapes.markup import without_markup
from .shapes.secrets import without_secrets
from .shapes.turning import may_be_on_its_side, turned, unfolded_square

_EMPTY = "There is nothing in this table."
# Read upright, a table on its side has texts where half of its ranges should be.
_LEAST_SHARE_NUMBERED = 0.75


class Fit(NamedTuple):
    """How much a layout looks like the table that is wanted. Each member counts for more than all that follow it."""

    reaches_both_ends: bool
    numbered_rows: int
    has_a_row_for_each_total: bool
    familiar_headings: int
    # 2 if it has clear columns, 1 if it has whole lines, and 0 if it is split at what may be punctuation.
    evenness: int


def lay_out(content: bytes | str, wanted: Wanted, choices: Choices) -> Layout:
    """Raises BadTable only if there is no grid to show."""
    sheets = open_sheets(content, wanted, choices)
    names = [sheet.name for sheet in sheets]
    notes: list[str] = []
    # The GM's lines and columns are those of the grid that was shown, so they play no part in choosing it.
    if choices.sheet is not None and choices.sheet < len(names):
        layout = _lay_out_sheet(sheets, choices.sheet, wanted, choices)
    else:
        layout = _best_sheet(sheets, wanted, choices, notes)
    if not layout.grid.lines and len(names) == 1:
        raise BadTable(_EMPTY)
    if choices.lines or choices.columns:
        layout = replace(_lay_out_grid(layout.grid, wanted, choices), sheet=layout.sheet)
    if len(names) > 1 and choices.sheet is None:
        notes.append(f"This file has several sheets or tables. The one that was read is “{names[layout.sheet]}”.")
    layout.grid.notes[:0] = notes
    return replace(layout, sheets=names)


def _best_sheet(sheets: list[Sheet], wanted: Wanted, choices: Choices, notes: list[str]) -> Layout:
    """The first that suits the dice, or else the first that holds a table, or else the longest."""
    first_table = None
    longest = None
    refusals = []
    for place, sheet in enumerate(sheets):
        try:
            layout = _lay_out_sheet(sheets, place, wanted, choices)
        except BadTable as refusal:
            refusals.append(refusal)
            notes.append(f"“{sheet.name}” was passed over. {refusal}")
            continue
        fit = _fit(layout, wanted)
        holds_a_table = fit.numbered_rows > 1 if wanted.ranged else fit.familiar_headings > 0
        if fit.reaches_both_ends or (holds_a_table and not wanted.dice):
            return layout
        if holds_a_table or fit.has_a_row_for_each_total:
            first_table = first_table or layout
        if not longest or len(layout.grid.lines) > len(longest.grid.lines):
            longest = layout
    if first_table:
        return first_table
    if refusals:
        raise refusals[0]
    if not longest:
        raise BadTable(_EMPTY)
    return longest


def _lay_out_sheet(sheets: list[Sheet], place: int, wanted: Wanted, choices: Choices) -> Layout:
    grids = sheets[place].grids()
    layouts = (layout for grid in grids for layout in _layouts_of(grid, wanted, choices))
    best = max(layouts, key=lambda layout: _fit(layout, wanted))
    return replace(best, sheet=place)


def _layouts_of(grid: Grid, wanted: Wanted, choices: Choices) -> Iterator[Layout]:
    grid = without_markup(without_secrets(grid), choices.marked_up)
    if choices.turned:
        yield _lay_out_grid(turned(grid), wanted, Choices())
        return
    upright = _lay_out_grid(unfolded_square(grid, wanted) or grid, wanted, Choices())
    yield upright
    fit = _fit(upright, wanted)
    if choices.turned is None and not fit.reaches_both_ends and may_be_on_its_side(grid, wanted):
        on_its_side = _lay_out_grid(turned(grid), wanted, Choices())
        fit_on_its_side = _fit(on_its_side, wanted)
        is_plain = fit_on_its_side.reaches_both_ends or fit_on_its_side.has_a_row_for_each_total
        if is_plain or (fit.numbered_rows <= 1 < fit_on_its_side.numbered_rows):
            yield on_its_side


def _lay_out_grid(grid: Grid, wanted: Wanted, choices: Choices) -> Layout:
    halves = halves_of([line for line in grid.lines if line.hint is not Hint.ASIDE], wanted)
    ranging = _chosen_ranging(find_ranging(grid, halves, wanted), choices) if wanted.ranged else None
    chosen_heads = [place for place, use in choices.lines.items() if use is LineUse.HEADINGS]
    head = next((place for place in reversed(chosen_heads) if place < len(grid.lines)), None)
    guessed = ranged_line_uses(grid, ranging, wanted, head) if ranging else list_line_uses(grid, wanted, head)
    layout = Layout(grid, [choices.lines.get(place, use) for place, use in enumerate(guessed)], [])
    rows = layout.lines(LineUse.ROW, LineUse.RUNS_ON)
    guessed_columns = column_uses(grid, layout.headings, rows, halves, ranging, wanted)
    layout.column_uses = [choices.columns.get(position, use) for position, use in enumerate(guessed_columns)]
    return layout


def _chosen_ranging(guessed: Ranging | None, choices: Choices) -> Ranging | None:
    """The columns of numbers that the GM chose, and those of the guessed that have been given no other use."""
    chosen = [(position,) for position, use in choices.columns.items() if use.part in NUMBERS]
    halves = guessed.halves if guessed else []
    left = [half for half in halves if not any(position in choices.columns for position in half)]
    return Ranging(left + chosen) if left or chosen else None


def _fit(layout: Layout, wanted: Wanted) -> Fit:
    rows = layout.lines(LineUse.ROW)
    numbers = layout.positions(*NUMBERS)
    firsts = layout.positions(Part.RANGE, Part.LOW)
    highs = layout.positions(Part.HIGH)
    ranging = Ranging(list(zip(firsts, highs, strict=True)) if highs else [(position,) for position in firsts])
    has_a_text = bool(layout.positions(Part.TEXT))
    numbered = [row for row in rows for position in firsts if has_a_text and is_range(row.cell(position))]
    with_a_range = [row for row in rows if any(is_range(row.cell(position)) for position in firsts)]
    are_numbered = has_a_text and len(with_a_range) > _LEAST_SHARE_NUMBERED * len(rows)
    return Fit(
        reaches_both_ends=are_numbered and reach_both_ends(ranging.spans(rows, wanted), wanted),
        numbered_rows=len(numbered),
        has_a_row_for_each_total=not numbers and len(rows) == len(wanted.totals) > 0,
        familiar_headings=count_familiar(layout.headings, wanted),
        evenness=_evenness(layout, rows),
    )


def _evenness(layout: Layout, rows: list[FileLine]) -> int:
    grid = layout.grid
    if layout.positions(Part.UNKNOWN) and grid.split is not Split.TAB:
        return 0
    if layout.positions(*NUMBERS):
        return 2
    if grid.width == 1:
        # Unless it took off quotation marks, a separator that parts nothing has only kept bullets from being seen.
        return 1 if grid.split in (Split.BOOK, Split.LINES) or grid.quoted or grid.turned else 0
    has_numbers = any(mostly_ranges(row.cell(position) for row in rows) for position in range(1, grid.width))
    is_even = grid.usual_width > 1 or grid.split is Split.TAB
    return 2 if is_even and (has_numbers or not grid.doubtful) else 0
