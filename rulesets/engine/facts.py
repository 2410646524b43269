"""What the steps and play establish about a character, before it is turned into a sheet."""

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
        return f"{self.name} × {self.count}" if self.count > 1 else self.name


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
    # Things that it parted with in play, but that its steps no longer give it.
    owed: list[Possession] = field(default_factory=list)
    # By the key of each text that the GM has added to the game.
    house_texts: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, score: str) -> int:
        figure = self.scores.get(score)
        return figure.value if figure else 0

    def tally(self, score: str, start: int = 0, origin: Origin = Origin.SOURCE) -> Figure:
        """The figure of a score that only play changes: its starting value, then each change."""
        changes = self.scores.get(score, Figure()).terms
        return Figure((Term("A new character", start, origin), *changes))

    def add(self, score: str, label: str, amount: int, origin: Origin = Origin.SOURCE) -> None:
        figure = self.scores.get(score, Figure())
        self.scores[score] = figure.plus(label, amount, origin)

    def reset(self, score: str) -> None:
        """Take back all that play has done to a score that only play changes, whatever that comes to."""
        self.scores.pop(score, None)

    def terms(self, *weighted: tuple[str, str], over: int = 1) -> Figure:
        """The sum of some scores, each given as its label and key, and each divided by `over`."""
        terms = []
        for label, key in weighted:
            if over > 1:
                terms.append(Term(f"{label} {self[key]} ÷ {over}", Fraction(self[key], over)))
            else:
                terms.append(Term(label, self[key]))
        return Figure(tuple(terms))

    def family(self, prefix: str) -> dict[str, Figure]:
        """The scores under a prefix, such as `skill`, by their own names."""
        start = f"{prefix}."
        return {key.removeprefix(start): score for key, score in self.scores.items() if key.startswith(start)}


F = TypeVar("F", bound=BaseFacts)
