"""What other rules would do to a character."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import Any

from characters.core.ledger import Ledger
from characters.models import Character
from rulesets.engine.inputs import AtRandom, Inputs
from rulesets.engine.questions import Question, Unfit
from rulesets.engine.replay import Replay
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Change, Sheet

_READERS = {Audience.PARTY: "the party", Audience.OWNER: "its player", Audience.GM: "the GM alone"}
# This much of an answer that no longer fits is quoted.
_QUOTED = 200


@dataclass
class Impact:
    character: Character
    changes: list[Change]
    # What would have to be answered or rolled again.
    redo: list[str]

    def __bool__(self) -> bool:
        return bool(self.changes or self.redo)

    def __str__(self) -> str:
        sentences = [f"{change}." for change in self.changes]
        return " ".join(sentences + self.redo)


def impact(character: Character, rules: Rulebook, viewer: Audience) -> Impact:
    ledger = Ledger(character)
    before = ledger.replay()
    after = ledger.replay(rules=rules)
    redo = _to_redo(before, after, _unfit_answers(ledger, rules))
    was = before.sheet.seen_by(viewer)
    now = after.sheet.seen_by(viewer)
    # A replay that stops early lacks its later lines, which is not the same as losing them.
    changes = now.changes_since(was, common_only=bool(redo))
    return Impact(character, changes + _changes_of_audience(was, now), redo)


class _LookingAhead(AtRandom):
    """Goes on past what is missing, to find every stored answer that would stop fitting."""

    def __init__(self, inputs: Inputs) -> None:
        super().__init__(deepcopy(inputs), Random(0))
        self.faults: dict[str, str] = {}

    def answers(self, questions: Sequence[Question]) -> list[Any]:
        for question in questions:
            if question.key in self.inputs.choices:
                self._try(question)
        return super().answers(questions)

    def _try(self, question: Question) -> None:
        try:
            question.clean(self.inputs.choices[question.key])
        except Unfit as fault:
            self.faults[question.key] = str(fault)


def _unfit_answers(ledger: Ledger, rules: Rulebook) -> dict[str, str]:
    """What is wrong with each answer that these rules refuse, by its key."""
    source = _LookingAhead(ledger.inputs)
    ledger.replay(source, rules)
    return source.faults


def _to_redo(before: Replay, after: Replay, faults: dict[str, str]) -> list[str]:
    redo = []
    set_back = after.steps_done < before.steps_done
    if set_back and after.frontier and after.problems[0].key not in faults:
        redo.append(f"Back to {after.frontier.step.title}: {after.problems[0].message}")
    for key, fault in faults.items():
        asked = before.asked.get(key)
        if asked and asked.settled:
            redo.append(f"{asked.question.label}: no longer {asked.text[:_QUOTED]}. {fault}")
    return redo


def _changes_of_audience(was: Sheet, now: Sheet) -> list[Change]:
    changes = []
    for key, line in now.line.items():
        earlier = was.line.get(key)
        if line.part and earlier and earlier.audience != line.audience:
            changes.append(Change(f"{line.label}: seen by", _READERS[earlier.audience], _READERS[line.audience]))
    return changes
