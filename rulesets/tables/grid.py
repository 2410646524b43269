"""From a file's bytes to rows of cells."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import Any
from unicodedata import normalize

from rulesets.engine.ranges import RANGE

MOST_BYTES, MOST_UNPACKED, MOST_ROWS, MOST_COLUMNS = 2 * 2**20, 20 * 2**20, 5_000, 50
# Room for titles, headings and blank rows.
_MOST_LINES = 3 * MOST_ROWS
TOO_LONG = f"A table can have {MOST_ROWS:,} rows at most."
_BOOK_LINE = re.compile(
    rf"[\s•*]*(?P<range>{RANGE.pattern})(?:[.:)]+\s*|\s+|$)(?:[-–—:]\s+)?(?P<text>.*)", re.IGNORECASE
)


class Unusable(ValueError):
    """A table that cannot be taken, with each reason."""

    def __init__(self, *reasons: str) -> None:
        shown = [*reasons[:10], f"And {len(reasons) - 10} more."] if reasons[10:] else list(reasons)
        super().__init__("\n".join(shown))
        self.reasons = shown


@dataclass
class Line:
    number: int
    cells: list[str]
    # In a table from a book: a line with no numbers, which carries on the one before.
    runs_on: bool = False
    fault: str = ""


def read_grid(content: bytes | str, ranged: bool, sense: Callable[[list[Line]], int]) -> list[Line]:
    """The rows that are not blank. Text is split in whichever way makes most `sense`."""
    if len(content.encode() if isinstance(content, str) else content) > MOST_BYTES:
        raise Unusable(f"A table can be {MOST_BYTES // 2**20} MB at most.")
    if isinstance(content, bytes) and content.startswith(b"PK\x03\x04"):
        return _chosen(_sheets(content), sense)
    text = re.sub(r"\Asep=.\r?\n", "\n", (content if isinstance(content, str) else _decode(content)).lstrip("\ufeff"))
    text = text.rstrip("\x1a")
    if len(re.findall(r"\S[^\r\n]*", text)) > _MOST_LINES:
        raise Unusable(TOO_LONG)
    splits = [_kept(_separated(text, separator)) for separator in "\t;,|"]
    return max([*splits, _kept(_by_line(text, ranged))], key=sense)


def _chosen(sheets: list[list[Line]], sense: Callable[[list[Line]], int]) -> list[Line]:
    """The first sheet that holds a table. A cover or a page of notes may come before it."""
    lines = next((sheet for sheet in sheets if sheet and sense(sheet) > 1), max(sheets, key=len))
    if faults := [line.fault for line in lines if line.fault and line.cells[1:]]:
        raise Unusable(*faults)
    return lines


def _decode(content: bytes) -> str:
    from charset_normalizer import from_bytes

    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise Unusable("This is neither text nor an .xlsx workbook. Save it as CSV or .xlsx.")
    return str(text)


def _kept(lines: Iterator[Line]) -> list[Line]:
    kept = []
    for line in lines:
        line.cells = [" ".join(normalize("NFC", cell).replace("\u200b", "").split()) for cell in line.cells]
        while line.cells and not line.cells[-1]:
            line.cells.pop()
        # Markdown's rules and fences are as good as blank.
        if any(cell.strip("-:= ") for cell in line.cells) and not line.cells[0].startswith("```"):
            kept.append(line)
    return kept


def _separated(text: str, separator: str) -> Iterator[Line]:
    reader, number = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield Line(number, cells)
            number = reader.line_num + 1
    except csv.Error:
        # Not split this way, then.
        return


def _by_line(text: str, ranged: bool) -> Iterator[Line]:
    for number, line in enumerate(text.splitlines(), 1):
        match = ranged and _BOOK_LINE.fullmatch(line)
        yield Line(number, [match["range"], match["text"]]) if match else Line(number, [line], runs_on=ranged)


def _sheets(content: bytes) -> list[list[Line]]:
    """The sheet that was open when the workbook was saved comes first."""
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MOST_UNPACKED:
            raise Unusable(f"A workbook can unpack to {MOST_UNPACKED // 2**20} MB at most.")
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return [_kept(_rows(sheet)) for sheet in sorted(shown, key=lambda sheet: sheet is not book.active)[:10]] or [[]]
    except Unusable:
        raise
    except Exception as fault:
        # openpyxl raises whatever its parsers do.
        raise Unusable("This workbook cannot be read. Save it again as .xlsx or CSV.") from fault


def _rows(sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()
    filled = 0
    for number, row in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS + 1), 1):
        if any(cell.value is not None for cell in row):
            if (filled := filled + 1) > _MOST_LINES or number > 10 * _MOST_LINES:
                raise Unusable(TOO_LONG)
            yield Line(number, [_cell_text(cell) for cell in row], fault=next(filter(None, map(_cell_fault, row)), ""))
        elif number > 10 * _MOST_LINES:
            return


def _cell_fault(cell: Any) -> str:
    if isinstance(cell.value, date | time | timedelta):
        return (
            f"Cell {cell.coordinate} holds a date, which is what a spreadsheet makes of a typed range such as 1-2. "
            "Format the column as text, and type it again."
        )
    return f"Cell {cell.coordinate} holds the error {cell.value}." if cell.data_type == "e" else ""


def _cell_text(cell: Any) -> str:
    value = cell.value
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)
