"""Building a character over HTTP, as a player's browser would."""

from collections.abc import Iterator
from random import Random
from typing import Any
from uuid import uuid4

from characters.building import attempts
from characters.core.ledger import Ledger
from rulesets.engine.questions import Question
from rulesets.engine.replay import Stage
from rulesets.forms.data import ANSWER_PREFIX, SEEN_PREFIX
from rulesets.forms.posted import Posted

from . import world
from .harness import Browser


def answer_every_step(table: world.Table, browser: Browser, rng: Random) -> Iterator[float]:
    """Build a new character with random answers. Yields the seconds that each answer took."""
    character = attempts.begin(table.workshop, table.player, uuid4())
    while True:
        ledger = Ledger(character)
        stage = ledger.replay().frontier
        if not stage:
            break
        path = f"{character.get_absolute_url()}steps/{stage.step.key}/"
        fields = _random_form(ledger, stage, rng)
        if stage.unrolled:
            fields["offer"] = browser.get(path, htmx=True).field("offer")
        reply = browser.send(path, fields, htmx=True)
        assert reply.status == 200, (path, fields, reply.status)
        yield reply.seconds
    world.approve(character)
    world.retire(character)


def _random_form(ledger: Ledger, stage: Stage, rng: Random) -> dict[str, Any]:
    blank_form = Posted(ledger.inputs)
    fields: dict[str, Any] = {}
    for asked in stage.asked:
        if asked.settled:
            continue
        question = asked.question
        fields[SEEN_PREFIX + question.key] = blank_form.widget(question).seen
        fields |= _fields(question, question.random(rng, ledger.inputs.choices))
    return fields


def _fields(question: Question, answer: Any) -> dict[str, Any]:
    """An answer as its widget posts it."""
    name = ANSWER_PREFIX + question.key
    match question.kind:
        case "allocate" | "assign":
            return {f"{name}.{key}": value for key, value in answer.items()}
        case "records":
            return _record_fields(name, answer)
        case "shop":
            return _shop_fields(name, answer)
    return {name: answer if isinstance(answer, list) else str(answer)}


def _record_fields(name: str, records: list[dict[str, Any]]) -> dict[str, Any]:
    columns: dict[str, list[Any]] = {}
    for record in records:
        for key, value in record.items():
            columns.setdefault(f"{name}.{key}", []).append("" if value is None else value)
    return columns


def _shop_fields(name: str, purchases: list[dict[str, Any]]) -> dict[str, Any]:
    fields = {}
    for purchase in purchases:
        ware = f"{name}.{purchase['pool']}.{purchase['entry']}"
        fields[ware] = purchase["count"]
        fields[f"{ware}.note"] = purchase["note"]
    return fields
