"""The GM's exceptions for one character: a closed option waived, or a score adjusted."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from .figures import Figure, Origin, signed
from .inputs import Grant
from .questions import Option, Pick, Question
from .sheet import Audience, Line, text_line
from .shop import Shop, Ware


def closed_options(question: Question) -> list[Option | Ware]:
    options: Sequence[Option | Ware] = []
    if isinstance(question, Pick):
        options = question.options
    elif isinstance(question, Shop):
        options = [ware for pool in question.pools for ware in pool.wares]
    return [option for option in options if option.closed]


def waive(question: Question, grants: Iterable[Grant]) -> None:
    for grant in grants:
        if grant.kind == "waiver" and grant.key == question.key:
            for option in closed_options(question):
                if option.key == grant.data["option"]:
                    option.closed, option.hint = "", f"Allowed by the GM: {grant.data['reason']}"


def adjust(scores: dict[str, Figure], applied: list[str], grants: Iterable[Grant], step: str | None = None) -> None:
    """Apply each adjustment once: after the last step that was done when it was made, so that it undoes no answer."""
    for grant in grants:
        due = grant.kind == "adjustment" and grant.key in scores and step in (None, grant.data["after"])
        if due and grant.data["id"] not in applied:
            scores[grant.key] = scores[grant.key].plus(grant.data["reason"], grant.data["amount"], Origin.GM)
            applied.append(grant.data["id"])


def explained(lines: Iterable[Line], grants: Sequence[Grant]) -> Iterator[Line]:
    """The lines with each waiver's reason in their explanation, then a list of all the exceptions."""
    waived = {(grant.key, grant.data["option"]): grant.data["reason"] for grant in grants if grant.kind == "waiver"}
    for line in lines:
        reason = waived and isinstance(line.value, str) and waived.get((line.key, line.value))
        yield replace(line, note=f"{line.note} Allowed by the GM: {reason}", origin=Origin.GM) if reason else line
    for number, grant in enumerate(grant for grant in grants if grant.kind in ("waiver", "adjustment")):
        label = grant.data["label"] + (f" {signed(grant.data['amount'])}" if "amount" in grant.data else "")
        yield text_line(f"exception.{number + 1}", label, grant.data["reason"], "exceptions", audience=Audience.OWNER)
