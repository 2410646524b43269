"""How a file is read: the table that is wanted, the GM's corrections, and what each line and column is taken for."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from rulesets.engine.support.ranges import TableDice

from .grid import FileLine, Grid, Split


@dataclass(frozen=True)
class Wanted:
    dice: TableDice | None
    # Whether each row has a range of numbers. A table without them is a list.
    ranged: bool = True
    # The folded headings of the table's own columns.
    known: Collection[str] = ()
    title: str = ""

    @cached_property
    def totals(self) -> list[int]:
        return list(self.dice.totals) if self.dice else []

    @cached_property
    def possible(self) -> frozenset[int]:
        return frozenset(self.totals)


class LineUse(StrEnum):
    HEADINGS = auto()
    ROW = auto()
    # It carries on the row before.
    RUNS_ON = auto()
    OUT = auto()


class Part(StrEnum):
    RANGE = auto()
    LOW = auto()
    HIGH = auto()
    TEXT = auto()
    FURTHER = auto()
    OUT = auto()
    # It has no heading, and may come of a separator in a text. The table is refused if a row fills it.
    UNKNOWN = auto()


NUMBERS = (Part.RANGE, Part.LOW, Part.HIGH)


@dataclass(frozen=True)
class ColumnUse:
    part: Part
    # For a further column.
    heading: str = ""


@dataclass(frozen=True)
class Choices:
    """What a GM has corrected. Whatever is left empty is guessed."""

    sheet: int | None = None
    encoding: str = ""
    split: Split | None = None
    quoted: bool | None = None
    marked_up: bool | None = None
    turned: bool | None = None
    # By position in the grid.
    lines: Mapping[int, LineUse] = field(default_factory=dict)
    columns: Mapping[int, ColumnUse] = field(default_factory=dict)
    # The keys of the GM's own columns that are to go, if the file lacks them.
    dropped: Collection[str] = ()


@dataclass
class Layout:
    grid: Grid
    line_uses: list[LineUse]
    column_uses: list[ColumnUse]
    # The names of a workbook's sheets, or of a document's tables, and which of them this is.
    sheets: list[str] = field(default_factory=list)
    sheet: int = 0

    def lines(self, *uses: LineUse) -> list[FileLine]:
        return [line for line, use in zip(self.grid.lines, self.line_uses, strict=True) if use in uses]

    def positions(self, *parts: Part) -> list[int]:
        return [position for position, use in enumerate(self.column_uses) if use.part in parts]

    @property
    def headings(self) -> FileLine:
        return next(iter(self.lines(LineUse.HEADINGS)), FileLine(0, []))
