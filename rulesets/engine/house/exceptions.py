"""The GM's exceptions for one character: a closed option waived, or a score adjusted."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.inputs import Grant, GrantKind
from rulesets.engine.questions import Option, Pick, Question
from rulesets.engine.sheet import Audience, Line, text_line
from rulesets.engine.shop import Shop, Ware

EXCEPTIONS = (GrantKind.WAIVER, GrantKind.ADJUSTMENT)


def closed_options(question: Question) -> list[Option | Ware]:
    options: Sequence[Option | Ware] = []
    if isinstance(question, Pick):
        options = question.options
    elif isinstance(question, Shop):
        options = [ware for pool in question.pools for ware in pool.wares]
    return [option for option in options if option.closed]


def waive(question: Question, grants: Iterable[Grant]) -> None:
    """Open those of the question's closed options that the GM has allowed."""
    for grant in grants:
        if grant.kind != GrantKind.WAIVER or grant.key != question.key:
            continue
        for option in closed_options(question):
            if option.key == grant.data["option"]:
                option.closed = ""
                option.hint = f"Allowed by the GM: {grant.data['reason']}"


def adjust(scores: dict[str, Figure], applied: list[str], grants: Iterable[Grant], step: str | None = None) -> None:
    """Add the GM's adjustments to the scores, each once, and note their ids in `applied`.

    With `step`, add only those that were made just after that step. Adding one sooner could spoil an earlier answer.
    """
    for grant in grants:
        if grant.kind != GrantKind.ADJUSTMENT or grant.key not in scores:
            continue
        due = step is None or step == grant.data["after"]
        if due and grant.data["id"] not in applied:
            scores[grant.key] = scores[grant.key].plus(grant.data["reason"], grant.data["amount"], Origin.GM)
            applied.append(grant.data["id"])


def adjustments_to_come(applied: list[str], grants: Iterable[Grant]) -> Counter[str]:
    """What the adjustments that are not yet `applied` will add to each score."""
    totals = Counter[str]()
    for grant in grants:
        if grant.kind == GrantKind.ADJUSTMENT and grant.data["id"] not in applied:
            totals[grant.key] += grant.data["amount"]
    return totals


def explained(lines: Iterable[Line], grants: Sequence[Grant]) -> Iterator[Line]:
    """The lines with each waiver's reason in their explanation, then one line for each exception."""
    waivers = [grant for grant in grants if grant.kind == GrantKind.WAIVER]
    for line in lines:
        yield _with_waiver(line, waivers)
    exceptions = [grant for grant in grants if grant.kind in EXCEPTIONS]
    for number, grant in enumerate(exceptions, 1):
        label = grant.data["label"]
        if "amount" in grant.data:
            label += f" {signed(grant.data['amount'])}"
        yield text_line(f"exception.{number}", label, grant.data["reason"], "exceptions", audience=Audience.OWNER)


def _with_waiver(line: Line, waivers: Sequence[Grant]) -> Line:
    for waiver in reversed(waivers):
        if waiver.key == line.key and isinstance(line.value, str) and waiver.data["option"] == line.value:
            return replace(line, note=f"{line.note} Allowed by the GM: {waiver.data['reason']}", origin=Origin.GM)
    return line
