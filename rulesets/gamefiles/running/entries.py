"""What a formula gives, besides numbers and texts: rows, and dice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Row
from rulesets.engine.words import fold
from rulesets.gamefiles.blueprint import Kind, shortened
from rulesets.gamefiles.limits import LONGEST_TEXT

from .facts import Held


@dataclass(frozen=True, slots=True)
class Entry:
    """A row, as someone holds it or might."""

    row: Row
    # Blank if it is in none.
    table: str = ""
    count: int = 1
    # The list that it is in, or the gear, and its id there.
    among: str = ""
    id: str = ""
    # What has been written over its row.
    words: str = ""
    note: str = ""

    @classmethod
    def written(cls, words: str, row: Row | None = None, table: str = "") -> "Entry":
        return cls(replace(row or Row("", "", Origin.PLAY), label=words), table, words=words)

    @property
    def label(self) -> str:
        return self.row.label

    @property
    def line(self) -> str:
        """The key of its line on the sheet, if it has one."""
        return shortened(f"list.{self.among}.{self.id}")

    def score(self, mark: str) -> str:
        """The key under which a mark's changes are kept."""
        return shortened(f"list.{self.among}.{self.id}.{mark}")

    def is_called(self, name: str) -> bool:
        return bool(name) and fold(name) in (self.row.key, self.row.folded_label)

    def held_under(self, name: str) -> Held:
        words = self.words if self.table else self.label
        row = self.row.key if self.table else ""
        return Held(name, self.table, row, id=self.id if self.among else "", words=words, among=self.among)


@dataclass(frozen=True, slots=True)
class Rows:
    kind: Kind
    entries: Sequence[Entry]
    # It is the value of a name that can hold several.
    many: bool = False

    def __bool__(self) -> bool:
        return bool(self.entries)

    def __str__(self) -> str:
        return ", ".join(entry.label for entry in self.entries)[:LONGEST_TEXT]

    @property
    def count(self) -> int:
        return sum(entry.count for entry in self.entries)

    def only(self, entry: Entry) -> "Rows":
        """One of one of them."""
        return Rows(self.kind, [entry if entry.count == 1 else replace(entry, count=1)], self.many)

    def has(self, name: str) -> bool:
        wanted = fold(name)
        return any(wanted in (entry.row.key, entry.row.folded_label) for entry in self.entries)


class Dice(int):
    """A total that keeps its faces."""

    faces: Sequence[int]

    @classmethod
    def of(cls, total: int, faces: Sequence[int]) -> "Dice":
        dice = cls(total)
        dice.faces = faces
        return dice
