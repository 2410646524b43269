"""A player's requests that the GM must rule on."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from .inputs import Grant, GrantKind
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
        digest = hashlib.sha256(label.casefold().encode()).hexdigest()
        return cls(f"own_{digest[:10]}", label, questions)

    def ruling(self, grants: Iterable[Grant]) -> dict[str, Any] | None:
        """The GM's latest answers: empty if they turned it down, and None if they have not ruled."""
        rulings = [grant.data for grant in grants if grant.kind == GrantKind.RULING and grant.key == self.key]
        return rulings[-1] if rulings else None
