import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from .inputs import Grant
from .questions import Question


@dataclass(frozen=True)
class Petition:
    """Something of a player's own making, which counts once the GM has answered its questions."""

    key: str
    label: str
    questions: Sequence[Question]

    @classmethod
    def about(cls, label: str, questions: Sequence[Question]) -> "Petition":
        """Keyed by its words, so that a ruling lapses when the player changes them."""
        return cls(f"own_{hashlib.sha256(label.casefold().encode()).hexdigest()[:10]}", label, questions)

    def ruling(self, grants: Iterable[Grant]) -> dict[str, Any] | None:
        rulings = [grant.data for grant in grants if grant.kind == "ruling" and grant.key == self.key]
        return rulings[-1] if rulings else None
