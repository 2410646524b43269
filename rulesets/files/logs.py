"""A file's play log, as the operations that the engine applies."""

from collections.abc import Iterable

from rulesets.engine.log.operations import Operation
from rulesets.engine.rolls import OPEN_ROLL

from .schema import LogEntry


def operations_in(log: Iterable[LogEntry]) -> list[Operation]:
    written = [each for entry in log for each in entry.operations if (each.do, each.name) != ("set", OPEN_ROLL)]
    return [Operation(each.do, each.name, each.value, tuple(each.path)) for each in written]
