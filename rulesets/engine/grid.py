"""The question that asks for many small values at once, laid out as they are on a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from .figures import numeral
from .questions import Answers, Question, Unfit, whole

LARGEST = 999_999


@dataclass(frozen=True)
class Cell:
    """A number, a box to tick, or the place of one of some options."""

    key: str
    label: str
    # What it is if it is left blank. With None it must be filled in.
    usual: int | None = 0
    low: int = -LARGEST
    high: int = LARGEST
    is_a_box: bool = False
    options: Sequence[str] = ()

    def words_for(self, value: int) -> str:
        if self.is_a_box:
            return self.label if value else f"not {self.label}"
        return f"{self.label} {self.options[value] if self.options else numeral(value)}"

    @property
    def ends(self) -> tuple[int, int]:
        return (0, max(1, len(self.options) - 1)) if self.is_a_box or self.options else (self.low, self.high)

    def read(self, value: Any) -> int:
        return whole(value, *self.ends, self.label)

    def within(self, value: int) -> int:
        low, high = self.ends
        return min(max(value, low), high)


@dataclass(kw_only=True)
class Grid(Question):
    """Its answer has only the cells that were filled in. One whose cell has gone is dropped."""

    kind = "grid"

    cells: Sequence[Cell]
    default: Any = field(default_factory=dict)

    def read(self, answer: Any) -> dict[str, int]:
        if not isinstance(answer, dict):
            raise Unfit("This must be a number for each key.")
        if blank := [cell.label for cell in self.cells if cell.usual is None and cell.key not in answer]:
            raise Unfit(f"Fill in {', '.join(blank)}.")
        return {cell.key: cell.read(answer[cell.key]) for cell in self.cells if cell.key in answer}

    def guess(self, rng: Random, answers: Answers) -> dict[str, int]:
        return {cell.key: cell.within(0) for cell in self.cells if cell.usual is None}

    def describe(self, value: dict[str, int]) -> str:
        return ", ".join(cell.words_for(value[cell.key]) for cell in self.cells if cell.key in value) or "Left blank"

    def nearest_to(self, answer: Any) -> dict[str, int]:
        """What can be used of one that does not fit, so that one wrong cell does not blank the rest.

        Nothing can, if its cells are checked together.
        """
        given = answer if isinstance(answer, dict) and not self.check else {}
        return {cell.key: cell.within(given[cell.key]) for cell in self.cells if type(given.get(cell.key)) is int}

    def filled(self, answer: dict[str, int]) -> dict[str, int]:
        """A value for every cell."""
        usual = {cell.key: cell.within(0) if cell.usual is None else cell.usual for cell in self.cells}
        return usual | answer
