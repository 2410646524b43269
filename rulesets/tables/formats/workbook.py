"""The sheets of an .xlsx workbook."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from functools import partial
from typing import Any

from rulesets.tables.grid import (
    MOST_CELLS,
    MOST_LINES,
    MOST_SHEETS,
    WIDEST_LINE,
    Grid,
    Line,
    Sheet,
    Unusable,
    tidied,
    tidied_cell,
)

from .workbook_xml import Extras, checked_extras

# A sheet can claim a million blank rows, so it is read no further than this.
_LAST_ROW = 10 * MOST_LINES
# A spreadsheet keeps this many digits of a number.
_DIGITS = 15


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Unusable:
        raise
    except Exception as fault:
        # openpyxl lets through whatever its parsers raise.
        raise Unusable("This cannot be read as an .xlsx workbook. Save the table as .xlsx or CSV.") from fault


@_reading()
def open_workbook(content: bytes) -> list[Sheet]:
    """Its visible sheets, starting with the one that was open when it was saved."""
    # Imported here, since it would slow the start of every command and few of them read a workbook.
    import openpyxl

    extras = checked_extras(content)
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    active_first = sorted(visible, key=lambda sheet: sheet is not book.active)
    return [
        Sheet(tidied_cell(sheet.title), partial(_grids, sheet, extras[sheet._worksheet_path]))
        for sheet in active_first[:MOST_SHEETS]
    ]


@_reading()
def _grids(sheet: Any, extras: Extras) -> list[Grid]:
    lines = tidied(_lines(sheet, extras))
    notes = []
    if filled := fill_merged_cells(lines, extras.merged):
        notes.append(f"Each cell of a merged block was given that block’s text, as in {filled[0]}.")
    return [Grid(lines, notes)]


def _lines(sheet: Any, extras: Extras) -> Iterator[Line]:
    # The size that a sheet states for itself can be wrong.
    sheet.reset_dimensions()
    # One column more than the limit is read, to show that a table is too wide.
    width = min(extras.width, WIDEST_LINE + 1)
    for number, row in enumerate(sheet.iter_rows(max_row=_LAST_ROW, max_col=width), 1):
        line = Line(number, [_text(cell.value) for cell in row])
        for position, cell in enumerate(row):
            if fault := _fault_in(cell, extras):
                line.faults = {**(line.faults or {}), position: fault}
                line.cells[position] = line.cells[position] or "=…"
        yield line


def _fault_in(cell: Any, extras: Extras) -> str:
    if isinstance(cell.value, date | time | timedelta):
        return (
            f"Cell {cell.coordinate} holds a date, which is what a spreadsheet makes of a typed range such as 1-2. "
            "Format the column as text, and type it again."
        )
    if cell.data_type == "e":
        return f"Cell {cell.coordinate} holds the error {tidied_cell(str(cell.value))[:20]}."
    if cell.value is None and getattr(cell, "coordinate", None) in extras.formulas:
        return (
            f"Cell {cell.coordinate} holds a formula with no stored value. "
            "Open the workbook in a spreadsheet program, and save it again."
        )
    return ""


def _text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.{_DIGITS}g}"
    return str(value)


def fill_merged_cells(lines: list[Line], merged: list[str]) -> list[str]:
    """Copy each block's text from its first cell to the others, and return the blocks that were filled."""
    from openpyxl.utils import range_boundaries

    by_number = {line.number: line for line in lines}
    filled = []
    cells_left = MOST_CELLS
    for block in merged:
        left, top, right, bottom = range_boundaries(block)
        first = by_number.get(top)
        # A title is merged across the table, and stays one cell.
        if not first or not first.cell(left - 1) or len(first.filled) == 1:
            continue
        right = min(right, WIDEST_LINE)
        cells_left -= right * (bottom - top + 1)
        if cells_left < 0:
            raise Unusable("This sheet has too many merged cells. Unmerge them, or save it as CSV.")
        for line in filter(None, (by_number.get(number) for number in range(top, bottom + 1))):
            line.cells += [""] * (right - len(line.cells))
            line.cells[left - 1 : right] = [first.cells[left - 1]] * (right - left + 1)
        filled.append(block)
    return filled
