from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from .figures import Figure, Origin, Term


@dataclass
class Possession:
    name: str
    count: int = 1
    # The key of the row that it came from, if any.
    key: str = ""
    origin: Origin = Origin.SOURCE
    # Whatever else its game records, such as where it is carried.
    details: dict[str, int] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.name + (f" × {self.count}" if self.count > 1 else "")


@dataclass
class BaseFacts:
    """What the steps establish. Snapshots store it as JSON, so a new field needs a default."""

    version: int = 1
    name: str = ""
    description: str = ""
    backstory: str = ""
    # Every number that can be adjusted later, under the key of its line on the sheet.
    scores: dict[str, Figure] = field(default_factory=dict)
    # The ids of the GM's adjustments that the scores already include.
    adjusted: list[str] = field(default_factory=list)
    gear: list[Possession] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Blank, "retired" or "dead".
    fate: str = ""

    def __getitem__(self, score: str) -> int:
        figure = self.scores.get(score)
        return figure.value if figure else 0

    def tally(self, score: str, start: int = 0, origin: Origin = Origin.SOURCE) -> Figure:
        """A score that only play moves."""
        return Figure((Term("A new character", start, origin), *self.scores.get(score, Figure()).terms))

    def add(self, score: str, label: str, amount: int, origin: Origin = Origin.SOURCE) -> None:
        self.scores[score] = self.scores.get(score, Figure()).plus(label, amount, origin)

    def terms(self, *weighted: tuple[str, str], over: int = 1) -> Figure:
        """The sum of some scores, each given as its label and key, and perhaps divided."""
        suffix = f" ÷ {over}" if over > 1 else ""
        return Figure(
            tuple(
                Term(
                    f"{label} {self[key]}{suffix}" if suffix else label,
                    Fraction(self[key], over) if suffix else self[key],
                )
                for label, key in weighted
            )
        )

    def family(self, prefix: str) -> dict[str, Figure]:
        """The scores under a prefix, such as `skill`, by their own names."""
        start = f"{prefix}."
        return {key.removeprefix(start): score for key, score in self.scores.items() if key.startswith(start)}


F = TypeVar("F", bound=BaseFacts)
