"""A number as boxes or as a clock."""

from dataclasses import dataclass
from math import ceil

from rulesets.engine.trackers import Style

# More are given only as a number.
MOST_PARTS = 24


@dataclass(frozen=True)
class Gauge:
    value: int
    most: int
    style: Style
    # How many of it fill one box.
    ticks: int

    @classmethod
    def of(cls, value: int, most: int | None, style: Style, ticks: int) -> "Gauge | None":
        is_drawn = style != "number" and most is not None and 0 < most <= MOST_PARTS * ticks
        return cls(max(0, value), most or 0, style, ticks) if is_drawn else None

    @property
    def boxes(self) -> list[int]:
        """How many quarters of each are filled."""
        filled = (max(0, min(self.value - first, self.ticks)) for first in range(0, self.most, self.ticks))
        return [4 if ticks == self.ticks else min(3, ceil(4 * ticks / self.ticks)) for ticks in filled]
