"""Finding the entries of a log that rest on others."""

from collections.abc import Collection, Hashable, Sequence
from copy import deepcopy
from dataclasses import dataclass

from . import changes
from .changes import Json


@dataclass(frozen=True)
class Logged:
    """One entry, as far as facts go."""

    action: Hashable
    changes: Sequence[Json]
    # False for a request that waits: it may rest on others, but has changed nothing yet.
    done: bool = True


def resting_on(start: Json, log: Sequence[Logged], removed: Collection[Hashable]) -> list[Hashable]:
    """The actions that could not have happened without the `removed` ones, or without each other, oldest first."""
    with_all = deepcopy(start)
    without = deepcopy(start)
    resting = []
    for entry in log:
        stands = entry.action not in removed
        if stands and not all(_holds(change, with_all, without) for change in entry.changes):
            resting.append(entry.action)
            stands = False
        for change in entry.changes if entry.done else ():
            changes.apply(with_all, change)
            if stands:
                changes.apply(without, change)
    return resting


def _holds(change: Json, with_all: Json, without: Json) -> bool:
    if change["do"] == changes.NEED:
        return bool(changes.needed_value(change, with_all) == changes.needed_value(change, without))
    # What was missing anyway is no reason to take an entry back.
    return changes.finds_its_items(change, without) or not changes.finds_its_items(change, with_all)
