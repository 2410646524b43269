"""What an action did to someone's facts. An entry stores these, so no action is ever run again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from pydantic import TypeAdapter

Verb = Literal["add", "reset", "set", "put", "drop", "gain", "lose", "alter", "for", "need", "if"]


@dataclass(frozen=True, slots=True)
class Operation:
    """`name` and `value` hold, for each verb:

    add: a score, and terms. reset: a score.
    set: a field, and what it holds at `path`. put, drop: a list, and an item.
    gain, lose: a thing's id, and the thing. alter: its id, and the fields that change.
    for: a companion's id, and an operation on its own facts.
    need: a field or score that the action rested on, and what it then held at `path`. if: a formula that held.
    """

    do: Verb
    name: str
    value: Any = None
    path: tuple[str, ...] = ()
    # Formulas that it alone rested on, and not its whole action.
    when: tuple[str, ...] = ()

    @property
    def score(self) -> str:
        """The key of the score that it changes, if any."""
        if self.do in ("add", "reset"):
            return self.name
        return self.path[0] if self.do == "set" and self.name == "starts" and self.path else ""

    @property
    def amount(self) -> int:
        """What it adds. A fraction is stored as text."""
        amounts = [term["amount"] for term in self.value] if self.do == "add" else []
        return int(sum(amount if isinstance(amount, int) else Fraction(amount) for amount in amounts))

    @property
    def companion(self) -> str:
        return self.name if self.do == "for" else ""

    @property
    def inner(self) -> "Operation":
        """What it does to its companion, or else itself."""
        return _OPERATIONS.validate_python([self.value])[0] if self.companion else self

    def done_for(self, companion: str) -> "Operation":
        """As its owner's log holds it. With no companion, it stays as it is."""
        (written,) = _OPERATIONS.dump_python([self], mode="json", exclude_defaults=True)
        return Operation("for", companion, written) if companion else self


_OPERATIONS = TypeAdapter(list[Operation])


def to_text(operations: Sequence[Operation]) -> str:
    return _OPERATIONS.dump_json(list(operations), exclude_defaults=True).decode()


def from_text(text: str) -> list[Operation]:
    return _OPERATIONS.validate_json(text)


def net(operations: Iterable[Operation]) -> Counter[str]:
    """How much these add to each score in all."""
    totals = Counter[str]()
    for operation in operations:
        if operation.do == "add":
            totals[operation.name] += operation.amount
        elif operation.do == "reset":
            del totals[operation.name]
    return totals
