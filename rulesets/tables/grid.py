"""Lines of plain cells, as every format gives them, and the limits on them."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from unicodedata import normalize

from rulesets.engine.questions import tidy_line

MEGABYTE = 2**20
# Every release has let a table be this large, and its download must import again.
MOST_BYTES = 8 * MEGABYTE
MOST_ROWS = 5_000
MOST_COLUMNS = 50
TOO_LONG = f"A table can have {MOST_ROWS:,} rows at most."
# This leaves room for titles, headings and rows that run over several lines.
MOST_LINES = 3 * MOST_ROWS
# This leaves room for a d100 table that lies on its side.
WIDEST_LINE = 120
MOST_CELLS = 300_000
_MOST_REASONS_SHOWN = 10
_ZERO_WIDTH_SPACE = "\u200b"


class BadTable(ValueError):
    """A table that cannot be taken, with each reason."""

    def __init__(self, *reasons: str) -> None:
        shown = list(reasons[:_MOST_REASONS_SHOWN])
        if len(reasons) > _MOST_REASONS_SHOWN:
            shown.append(f"And {len(reasons) - _MOST_REASONS_SHOWN} more.")
        super().__init__("\n".join(shown))
        self.reasons = shown


class Split(StrEnum):
    """A way to split text into cells."""

    MARKDOWN = auto()
    TAB = auto()
    SEMICOLON = auto()
    COMMA = auto()
    BAR = auto()
    SPACES = auto()
    BOOK = auto()
    LINES = auto()


class Hint(Enum):
    """What a format's own marks say about a line."""

    NONE = auto()
    HEADINGS = auto()
    BULLET = auto()
    # A title, or prose around the table.
    ASIDE = auto()


@dataclass(slots=True)
class FileLine:
    number: int
    cells: list[str]
    hint: Hint = Hint.NONE
    # In a workbook: why a cell cannot be used, by its position.
    faults: dict[int, str] | None = None

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def words(self) -> str:
        return " ".join(self.filled)


@dataclass
class Grid:
    lines: list[FileLine]
    # What was assumed in making it.
    notes: list[str] = field(default_factory=list)
    # None unless it was split from text.
    split: Split | None = None
    # Its separator may be no more than punctuation, since a space mostly follows it.
    doubtful: bool = False
    # Quotation marks round a cell were taken off. None if there are none to take.
    quoted: bool | None = None
    # Markdown's marks were taken off. None if there are none to take.
    marked_up: bool | None = None
    turned: bool = False
    # A row that the table has keeps its cells, which may be corrections of these, and takes only those that it lacks.
    only_adds: bool = False

    @cached_property
    def width(self) -> int:
        return max((len(line.cells) for line in self.lines), default=0)

    @cached_property
    def usual_width(self) -> int:
        """The commonest number of cells in a line. Of two that are as common, the larger."""
        counts = Counter(len(line.cells) for line in self.lines)
        return max(counts, key=lambda width: (counts[width], width), default=0)


@dataclass
class Sheet:
    """One sheet of a workbook, one table of a document, or all of any other file."""

    name: str
    # Each way in which it could be split, the likeliest first. It is read only when this is called.
    grids: Callable[[], Iterable[Grid]]


def tidied(lines: Iterable[FileLine]) -> list[FileLine]:
    """The lines that hold something, with even spacing and no blank cells at their ends."""
    kept = []
    cell_count = 0
    for line in lines:
        line.cells = _tidied_cells(line.cells)
        if _is_blank(line):
            continue
        kept.append(line)
        cell_count += len(line.cells)
        if len(kept) > MOST_LINES:
            raise BadTable(TOO_LONG)
        if cell_count > MOST_CELLS:
            raise BadTable(f"A table can have {MOST_CELLS:,} cells at most.")
    return kept


def headed(headings: list[str], rows: Iterable[list[str]]) -> Grid:
    """Rows whose headings are known, numbered from 1."""
    lines = tidied(FileLine(number, cells) for number, cells in enumerate(rows, 1))
    return Grid([FileLine(0, headings, Hint.HEADINGS), *lines])


def _tidied_cells(cells: list[str]) -> list[str]:
    while cells and not tidied_cell(cells[-1]):
        cells.pop()
    if len(cells) > WIDEST_LINE:
        raise BadTable(f"A table can have {MOST_COLUMNS} columns at most.")
    return [tidied_cell(cell) for cell in cells]


def tidied_cell(cell: str) -> str:
    return normalize("NFC", tidy_line(cell.replace(_ZERO_WIDTH_SPACE, ""))) if cell else ""


def _is_blank(line: FileLine) -> bool:
    """Whether it holds nothing, or only a ruled line or one of Markdown's fences."""
    if not any(cell.strip("-:=+_ ") for cell in line.cells):
        return True
    return len(line.cells) == 1 and line.cells[0].startswith("```")


def quoted_briefly(text: str) -> str:
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"
