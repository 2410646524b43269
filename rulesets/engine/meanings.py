"""What a game's scores and options mean at the table, in a line each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .rulebook import Row, own_column
from .sheet import Line

_GMS_COLUMN = own_column("Meaning").key


@dataclass(frozen=True)
class Meanings:
    """They are Kinroll's words and no author's rule, so they are kept out of the tables.

    They go by label, so a row that a GM has made into something else does not keep the old meaning.
    """

    by_label: Mapping[str, str] = field(default_factory=dict)

    def of(self, row: Row) -> str:
        """What the GM has written in a column headed "Meaning", or else Kinroll's own line."""
        return str(row.get(_GMS_COLUMN) or self.named(row.label))

    def named(self, label: str) -> str:
        return self.by_label.get(label, "")

    def added_to(self, line: Line) -> Line:
        """With a figure's meaning at the head of its explanation."""
        meaning = self.named(line.label) if line.reasons else ""
        return replace(line, note=f"{meaning} {line.note}".strip()) if meaning else line
