"""What one press of a button does in play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Tap:
    """An action, with some or all of its answers given."""

    action: str
    answers: Mapping[str, Any] = field(default_factory=dict)

    def answering(self, key: str, answer: Any) -> "Tap":
        return replace(self, answers={**self.answers, key: answer})
