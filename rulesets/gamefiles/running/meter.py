"""Counting work as it is done, so that no file can keep the server busy."""

from rulesets.gamefiles.blueprint import Blueprint
from rulesets.gamefiles.limits import MOST_WORK

# What each costs, where one part of a formula costs 1.
A_ROW = 4
A_LINE = 20
A_VERB = 100
A_QUESTION_OR_THROW = 300

TOO_MUCH = "This takes more work than a game may, or some formulas need each other in a circle."


class Meter:
    """Once it is spent, formulas pass over their rows, and so whatever they give must not be used."""

    def __init__(self, blueprint: Blueprint, used: int = 0) -> None:
        self._blueprint = blueprint
        self.used = used
        # How deep the formulas of cells and marks have led into each other.
        self.depth = 0

    def spend(self, units: int) -> bool:
        """Returns whether there was room for them."""
        self.used += units
        self._blueprint.work += units
        return self.used <= MOST_WORK

    @property
    def is_spent(self) -> bool:
        return self.used > MOST_WORK
