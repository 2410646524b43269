"""What a case says about a write."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from tests.access.losses import LOSSES, Loss


@dataclass(frozen=True)
class WriteCase:
    # Given the world and the write, it arranges the world and returns a function that makes the write as a member.
    prepare: Callable
    write: Callable
    allowed: Set[str]
    game: str = "fantasy-wargaming"
    losses: tuple[Loss, ...] = LOSSES

    def __str__(self):
        return self.prepare.__name__


def calls(write, allowed, **details):
    """Make a case of a function that prepares a call to this write."""
    return lambda prepare: WriteCase(prepare, write, allowed, **details)
