"""What is wrong with a sheet that is otherwise whole."""

from collections.abc import Iterable
from dataclasses import dataclass

from .sheet import Audience


@dataclass(frozen=True)
class Debt:
    # The key of the line that it is about, or else any key that tells it from a sheet's other debts.
    key: str
    # What is owed, as a sentence.
    words: str
    # How far from settled it is. An act that leaves it no larger is not at fault.
    size: int = 1
    audience: Audience = Audience.OWNER

    @property
    def line(self) -> str:
        """The key of the line that tells of it."""
        return f"debt.{self.key}"


def caused(before: Iterable[Debt], after: Iterable[Debt]) -> list[Debt]:
    """The debts that are new, or larger than they were."""
    sizes: dict[str, int] = {}
    for debt in before:
        sizes[debt.key] = max(debt.size, sizes.get(debt.key, 0))
    return [debt for debt in after if debt.size > sizes.get(debt.key, 0)]
