"""What other rules would do to a character."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import Any

from characters.core.ledger import Ledger
from rulesets.engine.inputs import AtRandom, Inputs
from rulesets.engine.questions import Question, Unfit
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Change

from .models import Character

_READERS = {Audience.PARTY: "the party", Audience.OWNER: "its player", Audience.GM: "the GM alone"}


class _LookingAhead(AtRandom):
    """Goes on past what is missing, to find every stored answer that would stop fitting."""

    def __init__(self, inputs: Inputs) -> None:
        super().__init__(deepcopy(inputs), Random(0))
        self.unfit: dict[str, str] = {}

    def answers(self, questions: Sequence[Question]) -> list[Any]:
        for question in questions:
            try:
                if question.key in self.inputs.choices:
                    question.clean(self.inputs.choices[question.key])
            except Unfit as fault:
                self.unfit[question.key] = str(fault)
        return super().answers(questions)


@dataclass
class Impact:
    character: Character
    changes: list[Change]
    # What would have to be answered or rolled again.
    redo: list[str]

    def __bool__(self) -> bool:
        return bool(self.changes or self.redo)

    def __str__(self) -> str:
        return " ".join([*(f"{change}." for change in self.changes), *self.redo])


def impact(character: Character, rules: Rulebook, viewer: Audience) -> Impact:
    ledger = Ledger(character)
    before, after = ledger.replay(), ledger.replay(rules=rules)
    ledger.replay(ahead := _LookingAhead(ledger.inputs), rules)
    redo = [
        f"{asked.question.label}: no longer {asked.text[:200]}. {fault}"
        for key, fault in ahead.unfit.items()
        if (asked := before.asked.get(key)) and asked.settled
    ]
    if after.steps_done < before.steps_done and after.frontier and after.problems[0].key not in ahead.unfit:
        redo.insert(0, f"Back to {after.frontier.step.title}: {after.problems[0].message}")
    was, now = before.sheet.seen_by(viewer), after.sheet.seen_by(viewer)
    # A replay that stops early lacks its later lines, which is not the same as losing them.
    changes = now.changes_since(was, common_only=bool(redo))
    for key, line in now.line.items():
        if line.part and key in was.line and was.line[key].audience != line.audience:
            changes.append(Change(f"{line.label}: seen by", _READERS[was.line[key].audience], _READERS[line.audience]))
    return Impact(character, changes, redo)
