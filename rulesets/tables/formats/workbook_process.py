"""Reads a workbook from standard input, and writes its sheets' cells as JSON.

calamine sets memory aside for every cell between a sheet's corners, and aborts if there is not enough. A tiny file can
ask for gigabytes, so this is a process of its own. It imports no other part of Kinroll, and starts quickly.
"""

import io
import json
import re
import sys
import zipfile
from datetime import date, time, timedelta
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

_MEGABYTE = 2**20
_MOST_UNPACKED = 10 * _MEGABYTE
# Only Linux holds the process to this.
_MOST_MEMORY = 200 * _MEGABYTE
_TOO_LARGE = f"A workbook can unpack to {_MOST_UNPACKED // _MEGABYTE} MB at most. Save the table as CSV."
_UNREADABLE = (
    "This cannot be read as a workbook. It is another kind of file, is damaged or has a password. "
    "Save the table as .xlsx or CSV."
)
# calamine does not tell of these three. It gives the last two as blank cells, which would go unnoticed.
_OPEN_SHEET = re.compile(rb'activeTab="(\d{1,4})"')
_FORMULA_WITHOUT_A_VALUE = re.compile(rb'<c r="(\w+)"(?![^>]*t="str")[^<>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_MERGED_ROWS_IN_ODS = re.compile(rb'number-rows-spanned="(?!1")')


class _Refusal(ValueError):
    pass


def _sheets(content: bytes, most_cells: int) -> list[dict[str, Any]]:
    parts = _unpacked(content) if content.startswith(b"PK") else {}
    _check_for_lost_cells(parts)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    open_sheet = _OPEN_SHEET.search(parts.get("xl/workbook.xml", b""))
    first = int(open_sheet[1]) if open_sheet else 0
    is_ods = "content.xml" in parts
    sheets = []
    for place, about in sorted(enumerate(book.sheets_metadata), key=lambda pair: pair[0] != first):
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_index(place, load_merged_cells=not is_ods)
            sheets.append({"name": about.name} | _cells(sheet, [] if is_ods else sheet.merged_cell_ranges, most_cells))
    return sheets


def _unpacked(content: bytes) -> dict[str, bytes]:
    archive = zipfile.ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        raise _Refusal(_TOO_LARGE)
    return {name: archive.read(name) for name in archive.namelist()}


def _check_for_lost_cells(parts: dict[str, bytes]) -> None:
    if _MERGED_ROWS_IN_ODS.search(parts.get("content.xml", b"")):
        raise _Refusal("Cells that are merged over several rows cannot be read from .ods. Save the workbook as .xlsx.")
    for part in parts.values():
        if formula := _FORMULA_WITHOUT_A_VALUE.search(part):
            raise _Refusal(
                f"Cell {formula[1][:10].decode()} holds a formula with no stored value. "
                "Open the workbook in a spreadsheet program, and save it again."
            )


def _cells(sheet: CalamineSheet, merged: list[Any], most_cells: int) -> dict[str, Any]:
    bottom, right = sheet.end or (0, 0)
    if (bottom + 1) * (right + 1) > most_cells:
        return {"refusal": f"This sheet reaches to {_name(bottom, right)}, and can have {most_cells:,} cells at most."}
    rows: list[Any] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    filled = _fill_merged_cells(rows, merged)
    lines = []
    for place, row in enumerate(rows):
        faults = [(column, fault) for column, value in enumerate(row) if (fault := _fault(value, place, column))]
        lines.append((place + 1, [_text(value) for value in row], faults))
    notes = [f"Each cell of a merged block was given that block’s text, as in {block}." for block in filled[:1]]
    return {"lines": lines, "notes": notes}


def _fill_merged_cells(rows: list[list[Any]], merged: list[Any]) -> list[str]:
    """Copy each block's value from its first cell to the others, and return the blocks that were filled."""
    filled = []
    for (top, left), (bottom, right) in merged:
        first = rows[top] if top < len(rows) else []
        # A title is merged across the table, and stays one cell.
        if left >= len(first) or first[left] == "" or len(first) - first.count("") == 1:
            continue
        for row in rows[top : bottom + 1]:
            if row.count("") < len(row):
                row[left : right + 1] = [first[left]] * len(row[left : right + 1])
        filled.append(f"{_name(top, left)}:{_name(bottom, right)}")
    return filled


def _fault(value: object, row: int, column: int) -> str:
    if isinstance(value, date | time | timedelta):
        return (
            f"Cell {_name(row, column)} holds a date, which is what a spreadsheet makes of a typed range such as 1-2. "
            "Format the column as text, and type it again."
        )
    return f"Cell {_name(row, column)} holds the error {value.value[:20]}." if isinstance(value, CellError) else ""


def _text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    # A spreadsheet keeps 15 digits of a number.
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _name(row: int, column: int) -> str:
    """Such as "AB7", from positions that start at 0."""
    letters = ""
    while column >= 0:
        letters = chr(ord("A") + column % 26) + letters
        column = column // 26 - 1
    return f"{letters}{row + 1}"


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        book = json.dumps({"sheets": _sheets(sys.stdin.buffer.read(), int(sys.argv[1]))})
        # A workbook stores a text once, however many cells hold it.
        if len(book) > _MOST_UNPACKED:
            raise _Refusal(_TOO_LARGE)
    except _Refusal as refusal:
        book = json.dumps({"refusal": str(refusal)})
    except (CalamineError, zipfile.BadZipFile) as fault:
        # calamine's own limit is 100 million cells. A sheet past it ends the process, as one just short of it does.
        if "limit exceeded" in str(fault):
            raise
        book = json.dumps({"refusal": _UNREADABLE})
    sys.stdout.write(book)


if __name__ == "__main__":
    main()
