"""Working out which of a file's columns hold the ranges, the text and any further cells."""

from collections.abc import Collection
from dataclasses import dataclass

from rulesets.engine.ranges import RANGE
from rulesets.engine.words import fold

from .grid import Line, Unusable
from .marks import bare_number, unguarded

# The headings that mark each part of a row, the likeliest first.
ROLES = {
    "low": ("from", "low", "min"),
    "high": ("to", "high", "max"),
    "range": ("roll", "range", "dice", "die", "d%", "number", "no", "#"),
    "text": ("result", "text", "name", "label", "entry", "item"),
}
# An export has each row's key under this heading, so that an import knows a row whose text has changed.
KEY_HEADING = "key"


@dataclass(frozen=True)
class RangeColumns:
    """The position of a column of whole ranges, or of two columns that hold their ends."""

    first: int
    second: int | None = None

    @property
    def positions(self) -> list[int]:
        return [self.first] if self.second is None else [self.first, self.second]

    def range_in(self, cells: list[str]) -> str:
        """A row's range as one text, such as `3-12`."""
        first = bare_number(cells[self.first])
        if self.second is None:
            return first
        second = bare_number(cells[self.second])
        return f"{first}-{second}" if second else first


@dataclass(frozen=True)
class Columns:
    """The position of each part of a row."""

    text: int
    range: RangeColumns | None
    # The headings of the other columns as they were written, by position.
    further: dict[int, str]

    def includes(self, position: int) -> bool:
        if self.range and position in self.range.positions:
            return True
        return position == self.text or position in self.further


def heading(cell: str) -> str:
    """A heading in the folded form in which headings are compared."""
    words = unguarded(cell).replace("_", " ")
    return fold(words).rstrip(".:")


def is_range(cell: str) -> bool:
    return bool(RANGE.fullmatch(bare_number(cell)))


def familiar_headings(known: Collection[str], *, ranged: bool) -> set[str]:
    """The folded headings that mean something in a table whose own columns are headed `known`."""
    familiar = {*known, KEY_HEADING, *ROLES["text"]}
    if ranged:
        familiar.update(ROLES["low"], ROLES["high"], ROLES["range"])
    return familiar


def find_columns(rows: list[Line], headings: list[str], known: Collection[str], *, ranged: bool) -> Columns:
    """Place each part of a row by its heading or, where it has none, by what the columns hold."""
    folded = [heading(cell) for cell in headings]
    contents = _cells_by_column(rows)
    range_columns = _find_range(folded, contents) if ranged else None
    range_positions = range_columns.positions if range_columns else []
    text = _find_text(folded, contents, known, range_positions)

    further = {}
    for position, cell in enumerate(headings):
        if cell and position != text and position not in range_positions:
            further[position] = unguarded(cell)
    distinct = {heading(cell) for cell in further.values()}
    if len(distinct) < len(further):
        raise Unusable("Two columns have the same heading.")
    return Columns(text, range_columns, further)


def _cells_by_column(rows: list[Line]) -> list[list[str]]:
    """Each column's cells, leaving out the blank ones."""
    width = max(len(row.cells) for row in rows)
    contents: list[list[str]] = [[] for _ in range(width)]
    for row in rows:
        for position, cell in enumerate(row.cells):
            if cell:
                contents[position].append(cell)
    return contents


def _headed_as(role: str, folded: list[str]) -> int | None:
    """The position of the likeliest heading for this part of a row, if there is one."""
    for name in ROLES[role]:
        if name in folded:
            return folded.index(name)
    return None


def _find_range(folded: list[str], contents: list[list[str]]) -> RangeColumns:
    low = _headed_as("low", folded)
    high = _headed_as("high", folded)
    if low is not None and high is not None:
        return RangeColumns(low, high)
    whole = _headed_as("range", folded)
    if whole is not None:
        return RangeColumns(whole)

    numeric = [position for position, cells in enumerate(contents) if _mostly_ranges(cells)]
    first = numeric[0] if numeric else 0
    second = first + 1
    # With no headings, two columns of numbers side by side are a range's ends, if another follows for the text.
    if not folded and second in numeric and second < len(contents) - 1:
        return RangeColumns(first, second)
    return RangeColumns(first)


def _mostly_ranges(cells: list[str]) -> bool:
    ranges = [cell for cell in cells if is_range(cell)]
    return len(ranges) > len(cells) / 2


def _find_text(folded: list[str], contents: list[list[str]], known: Collection[str], range_positions: list[int]) -> int:
    """The column that is headed as the text, or else the first that is filled and has no other use."""
    headed = _headed_as("text", folded)
    if headed is not None:
        return headed
    spoken_for = [position for position, name in enumerate(folded) if name in known or name == KEY_HEADING]
    for position, cells in enumerate(contents):
        if cells and position not in range_positions and position not in spoken_for:
            return position
    raise Unusable("No column holds the rows’ text. Head it “Name” or “Result”.")
