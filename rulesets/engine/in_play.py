"""The lines that play gives a sheet in any game. No name in a game file has a full stop, so none has their keys."""

from collections.abc import Iterator

from .facts import BaseFacts
from .sheet import Line, list_line

PART = "in_play"
CONDITIONS = "play.conditions"


def lines_of_play(facts: BaseFacts) -> Iterator[Line]:
    if facts.conditions:
        yield list_line(CONDITIONS, "Conditions", [str(condition) for condition in facts.conditions], PART)
