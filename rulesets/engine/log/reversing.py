"""The operations that take back others, for a rule that replaces a result."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulesets.engine.facts import BaseFacts
from rulesets.engine.figures import Origin

from .operations import Operation

_OPPOSITES = {"put": "drop", "gain": "lose", "lose": "gain"}


def reversal(before: BaseFacts, operations: Sequence[Operation]) -> list[Operation]:
    """`before` is the facts to which the operations were done."""
    facts = before.copy()
    opposites: list[Operation] = []
    for operation in operations:
        opposites[:0] = _opposite(replace(operation, when=()), facts)
        facts.apply([operation])
    return opposites


def _opposite(operation: Operation, before: BaseFacts) -> Iterator[Operation]:
    name = operation.name
    if operation.do == "drop":
        yield replace(operation, do="put", value=before.dropped_by(operation))
    elif operation.do in _OPPOSITES:
        yield replace(operation, do=_OPPOSITES[operation.do])  # type: ignore[arg-type]
    elif operation.do in ("add", "reset"):
        amount = -operation.amount if operation.do == "add" else before[name]
        yield Operation("add", name, [{"label": "Taken back", "amount": amount, "origin": Origin.PLAY.value}])
    elif operation.do == "set":
        yield Operation("set", name, before.held_in(name))
    elif operation.do == "alter":
        thing = next(each for each in before.things if each.id == name)
        was = {field: getattr(thing, field) for field in operation.value}
        if "marks" in was:
            was["marks"] = {key: -amount for key, amount in operation.value["marks"].items()}
        yield Operation("alter", name, was)
