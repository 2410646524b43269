"""Splitting a text file, pasted text or a workbook into lines of cells."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from typing import Any
from unicodedata import normalize
from xml.parsers import expat

import charset_normalizer

from rulesets.engine.ranges import RANGE
from rulesets.memory import heavy_work

_MEGABYTE = 2**20
MOST_BYTES = 2 * _MEGABYTE
MOST_UNPACKED = 20 * _MEGABYTE
MOST_ROWS = 5_000
MOST_COLUMNS = 50
TOO_LONG = f"A table can have {MOST_ROWS:,} rows at most."
# This leaves room for titles, headings and rows that run over several lines.
_MOST_LINES = 3 * MOST_ROWS
# A sheet can claim a million blank rows, so it is read no further than this.
_LAST_SHEET_ROW = 10 * _MOST_LINES
_MOST_SHEETS = 10
# openpyxl takes up to a kilobyte for each XML element that it holds, and much less for a row or text that it has read.
_MOST_ELEMENTS_HELD = 50_000
_MOST_ROWS_AND_TEXTS = 400_000
_MOST_REASONS_SHOWN = 10

_ZIP_SIGNATURE = b"PK\x03\x04"
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"
_ZERO_WIDTH_SPACE = "\u200b"
_SEPARATORS = ("\t", ";", ",", "|")
_EXCEL_SEPARATOR_LINE = re.compile(r"\Asep=.\r?\n")
_FILLED_LINE = re.compile(r"\S[^\r\n]*")
# Such as "01-19 Dull" or "• 20: Bright".
_BOOK_LINE = re.compile(
    rf"[\s•*]*(?P<range>{RANGE.pattern})(?:[.:)]+\s*|\s+|$)(?:[-–—:]\s+)?(?P<text>.*)", re.IGNORECASE
)


class Unusable(ValueError):
    """A table that cannot be taken, with each reason."""

    def __init__(self, *reasons: str) -> None:
        shown = list(reasons[:_MOST_REASONS_SHOWN])
        if len(reasons) > _MOST_REASONS_SHOWN:
            shown.append(f"And {len(reasons) - _MOST_REASONS_SHOWN} more.")
        super().__init__("\n".join(shown))
        self.reasons = shown


@dataclass
class Line:
    number: int
    cells: list[str]
    # In a table from a book: a line with no numbers, which carries on the one before.
    runs_on: bool = False
    # In a workbook: why one of its cells cannot be used.
    fault: str = ""

    def padded(self, width: int) -> "Line":
        blanks = [""] * (width - len(self.cells))
        return replace(self, cells=self.cells + blanks)


# Says how much some lines look like a table. More is better.
Score = Callable[[list[Line]], int]


@heavy_work()
def read_grid(content: bytes | str, score: Score, *, ranged: bool) -> list[Line]:
    """The lines that are not blank. `score` chooses between a workbook's sheets, or the ways to split a text."""
    size = len(content.encode()) if isinstance(content, str) else len(content)
    if size > MOST_BYTES:
        raise Unusable(f"A table can be {MOST_BYTES // _MEGABYTE} MB at most.")
    if isinstance(content, str):
        return _read_text(content, score, ranged=ranged)
    if content.startswith(_ZIP_SIGNATURE):
        return _read_workbook(content, score)
    return _read_text(_decode(content), score, ranged=ranged)


def _tidied(lines: Iterable[Line]) -> list[Line]:
    """The lines that hold something, with their spacing evened out and no blank cells at their ends."""
    kept = []
    for line in lines:
        cells = [_tidied_cell(cell) for cell in line.cells]
        while cells and not cells[-1]:
            cells.pop()
        if not _is_blank(cells):
            kept.append(replace(line, cells=cells))
    return kept


def _tidied_cell(cell: str) -> str:
    visible = normalize("NFC", cell).replace(_ZERO_WIDTH_SPACE, "")
    return " ".join(visible.split())


def _is_blank(cells: list[str]) -> bool:
    """Whether a line holds nothing, or only one of Markdown's rules or fences."""
    if not any(cell.strip("-:= ") for cell in cells):
        return True
    return cells[0].startswith("```")


def _decode(content: bytes) -> str:
    best_guess = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if best_guess is None:
        raise Unusable("This is neither text nor an .xlsx workbook. Save it as CSV or .xlsx.")
    return str(best_guess)


def _read_text(text: str, score: Score, *, ranged: bool) -> list[Line]:
    """Split the text in every way, and keep the way that scores best."""
    text = text.lstrip(_BYTE_ORDER_MARK)
    # A blank line takes its place, so that the others keep their numbers.
    text = _EXCEL_SEPARATOR_LINE.sub("\n", text)
    text = text.rstrip(_DOS_END_OF_FILE)
    if len(_FILLED_LINE.findall(text)) > _MOST_LINES:
        raise Unusable(TOO_LONG)
    splits = [_split_at(separator, text) for separator in _SEPARATORS]
    splits.append(_split_as_in_a_book(text, ranged=ranged))
    return max((_tidied(lines) for lines in splits), key=score)


def _split_at(separator: str, text: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            yield Line(number, cells)
            # A quoted cell can span several lines.
            number = reader.line_num + 1
    except csv.Error:
        # The text is probably not split by this separator.
        return


def _split_as_in_a_book(text: str, *, ranged: bool) -> Iterator[Line]:
    """Split each line only after the range that it starts with."""
    for number, line in enumerate(text.splitlines(), 1):
        if not ranged:
            yield Line(number, [line])
        elif match := _BOOK_LINE.fullmatch(line):
            yield Line(number, [match["range"], match["text"]])
        else:
            yield Line(number, [line], runs_on=True)


def _read_workbook(content: bytes, score: Score) -> list[Line]:
    lines = _choose_sheet(_read_sheets(content), score)
    # A cell that is alone on its line may be a title, which is free to be a date.
    faults = [line.fault for line in lines if line.fault and len(line.cells) > 1]
    if faults:
        raise Unusable(*faults)
    return lines


def _choose_sheet(sheets: list[list[Line]], score: Score) -> list[Line]:
    """The first sheet that holds a table, or else the longest. A cover or a page of notes may come before it."""
    for sheet in sheets:
        if score(sheet) > 1:
            return sheet
    return max(sheets, key=len, default=[])


def _read_sheets(content: bytes) -> list[list[Line]]:
    """The lines of each visible sheet, starting with the one that was open when the workbook was saved."""
    # Imported here, since it would slow the start of every command and few of them read a workbook.
    import openpyxl

    try:
        _check_unpacked_size(content)
        _check_elements(content)
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        active_first = sorted(visible, key=lambda sheet: sheet is not book.active)
        return [_tidied(_sheet_lines(sheet)) for sheet in active_first[:_MOST_SHEETS]]
    except Unusable:
        raise
    except Exception as fault:
        # openpyxl lets through whatever its parsers raise.
        raise Unusable("This workbook cannot be read. Save it again as .xlsx or CSV.") from fault


def _check_unpacked_size(content: bytes) -> None:
    archive = zipfile.ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        raise Unusable(f"A workbook can unpack to {MOST_UNPACKED // _MEGABYTE} MB at most.")


def _check_elements(content: bytes) -> None:
    archive = zipfile.ZipFile(io.BytesIO(content))
    count = _ElementCount()
    for part in archive.infolist():
        # A part may be a picture. If it is broken XML that matters, openpyxl says so.
        with archive.open(part) as file, suppress(expat.ExpatError):
            count.parser_for(part.filename).ParseFile(file)


class _ElementCount:
    """Refuses a workbook whose XML would fill the memory. openpyxl holds all of it, except finished rows and texts."""

    def __init__(self) -> None:
        self.held = 0
        self.held_outside_record = 0
        self.records = 0
        self.record_tags: tuple[str, ...] = ()

    def parser_for(self, part_name: str) -> expat.XMLParserType:
        is_streamed = "sheet" in part_name.lower() or "strings" in part_name.lower()
        self.record_tags = ("row", "si") if is_streamed else ()
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.EntityDeclHandler = self._refuse
        return parser

    def _is_record(self, name: str) -> bool:
        return name.rpartition(" ")[2] in self.record_tags

    def _start(self, name: str, attributes: object) -> None:
        if self._is_record(name):
            self.records += 1
            self.held_outside_record = self.held
        self.held += 1
        if self.held > _MOST_ELEMENTS_HELD or self.records > _MOST_ROWS_AND_TEXTS:
            self._refuse()

    def _end(self, name: str) -> None:
        if self._is_record(name):
            self.held = self.held_outside_record

    def _refuse(self, *details: object) -> None:
        raise Unusable("This workbook holds too much besides its table. Save the table as CSV, or in a new workbook.")


def _sheet_lines(sheet: Any) -> Iterator[Line]:
    # The size that a sheet states for itself can be wrong.
    sheet.reset_dimensions()
    filled_rows = 0
    # One column more than the limit is read, to show that a table is too wide.
    for number, row in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS + 1), 1):
        if any(cell.value is not None for cell in row):
            filled_rows += 1
            if filled_rows > _MOST_LINES or number > _LAST_SHEET_ROW:
                raise Unusable(TOO_LONG)
            yield Line(number, [_cell_text(cell.value) for cell in row], fault=_first_fault(row))
        elif number > _LAST_SHEET_ROW:
            return


def _first_fault(row: Iterable[Any]) -> str:
    for cell in row:
        if isinstance(cell.value, date | time | timedelta):
            return (
                f"Cell {cell.coordinate} holds a date, which is what a spreadsheet makes of a typed range such as 1-2. "
                "Format the column as text, and type it again."
            )
        if cell.data_type == "e":
            return f"Cell {cell.coordinate} holds the error {cell.value}."
    return ""


def _cell_text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
