"""A file's play log, as the operations that the engine applies."""

from collections.abc import Iterable

from rulesets.engine.log.operations import Operation

from .schema import LogEntry


def operations_in(log: Iterable[LogEntry]) -> list[Operation]:
    return [Operation(each.do, each.name, each.value, tuple(each.path)) for entry in log for each in entry.operations]
