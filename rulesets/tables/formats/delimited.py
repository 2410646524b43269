"""Text whose cells are parted by a separator, as in CSV, or lined up with spaces."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from rulesets.tables.grid import BadTable, FileLine, Grid, Split, tidied

_SEPARATORS = {Split.TAB: "\t", Split.SEMICOLON: ";", Split.COMMA: ",", Split.BAR: "|"}
_PUNCTUATION = (",", ";")
_EXCEL_SEPARATOR_LINE = re.compile(r"sep=.\n")
_WIDE_GAP = re.compile(r"\s{2,}|\t")
# Two cells are a number and its text, which is how a book is read anyway.
_FEWEST_ALIGNED_CELLS = 3
_LINES_SAMPLED = 200


def likely_splits(lines: list[str]) -> Iterator[Split]:
    for split, separator in _SEPARATORS.items():
        # A file of one column has no separator, but may have quotation marks.
        marks = (separator, '"') if split is Split.TAB else (separator,)
        if any(mark in line for line in lines for mark in marks):
            yield split
    widths = Counter(len(_aligned_cells(line)) for line in lines[:_LINES_SAMPLED] if line.strip())
    aligned = sum(count for width, count in widths.items() if width >= _FEWEST_ALIGNED_CELLS)
    if 2 * aligned > widths.total():
        yield Split.SPACES


def _aligned_cells(line: str) -> list[str]:
    return _WIDE_GAP.split(line.strip())


def grid_of(lines: list[str], split: Split, quoted: bool | None) -> Grid:
    """`quoted` says whether quotation marks round a cell are to be taken off. If None, that is guessed."""
    if split is Split.SPACES:
        return Grid(tidied(FileLine(number, _aligned_cells(line)) for number, line in enumerate(lines, 1)), split=split)
    separator = _SEPARATORS[split]
    if lines and _EXCEL_SEPARATOR_LINE.fullmatch(lines[0]):
        # A blank line takes its place, so that the others keep their numbers.
        lines = ["\n", *lines[1:]]
    opening = re.compile(rf'(?:^|{re.escape(separator)}) ?"')
    first_quoted = next((number for number, line in enumerate(lines, 1) if opening.search(line)), None)
    is_guessed = quoted is None
    if quoted is None:
        quoted = bool(first_quoted) and quotes_wrap_cells(lines, separator)
    grid = Grid(tidied(_split_at(separator, lines, quoted)), split=split, doubtful=_is_punctuation(separator, lines))
    if first_quoted:
        grid.quoted = quoted
        is_plain_csv = quoted and separator in _PUNCTUATION and grid.width > 1
        if is_guessed and not is_plain_csv:
            fate = "taken off" if quoted else "kept as part of the text"
            grid.notes.append(f"Quotation marks round a cell were {fate}, as in row {first_quoted}.")
    return grid


def _is_punctuation(separator: str, lines: list[str]) -> bool:
    spaced = sum(line.count(f"{separator} ") for line in lines)
    return separator in _PUNCTUATION and 2 * spaced > sum(line.count(separator) for line in lines)


def quotes_wrap_cells(lines: list[str], separator: str) -> bool:
    """Whether a program put the quotation marks there, and not the text's author."""
    space_after_a_cell = re.compile(rf'" +(?={re.escape(separator)}|$)')
    trimmed = (space_after_a_cell.sub('"', line) for line in lines)
    is_split = False
    is_needed = False
    try:
        for cells in csv.reader(trimmed, delimiter=separator, skipinitialspace=True, strict=True):
            is_split = is_split or len(cells) > 1
            is_needed = is_needed or any(mark in cell for cell in cells for mark in (separator, "\n"))
    except csv.Error:
        return False
    if is_needed or (is_split and separator in _PUNCTUATION):
        return True
    has_doubled_marks = any('""' in line for line in lines)
    # Some programs wrap every text, and Excel wraps any that has a comma.
    wraps_every_line = all('"' in line for line in lines if line.strip())
    wraps_every_comma = any("," in line for line in lines) and all(("," in line) == ('"' in line) for line in lines)
    return has_doubled_marks or wraps_every_line or wraps_every_comma


def _split_at(separator: str, lines: list[str], quoted: bool) -> Iterator[FileLine]:
    reader = csv.reader(
        lines, delimiter=separator, skipinitialspace=True, quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    )
    number = 1
    try:
        for cells in reader:
            yield FileLine(number, cells)
            # A quoted cell can span several lines.
            number = reader.line_num + 1
    except csv.Error:
        raise BadTable(f"Row {number} is far too long for a table.") from None
