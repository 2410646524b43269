"""What differs between two outlooks of one character, for a preview or for telling its player."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random
from typing import Any

from .debts import caused
from .inputs import AtRandom, Inputs
from .outlook import DEBTS_PART, UNDER_REVISION, Outlook
from .questions import Question, Unfit
from .replay import Replay
from .sheet import Audience, Change, Sheet

# This much of an answer that no longer fits is quoted.
_QUOTED = 200


@dataclass
class Effect:
    changes: list[Change] = field(default_factory=list)
    # What would have to be answered or rolled again, and what would be owed.
    faults: list[str] = field(default_factory=list)
    # What its player would do well to look at, and what no longer stands in their way.
    remarks: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.changes or self.faults or self.remarks)

    def __str__(self) -> str:
        sentences = [f"{change}." for change in self.changes]
        return " ".join(sentences + self.faults + self.remarks)


def changes_between(before: Sheet, after: Sheet, viewer: Audience) -> list[Change]:
    """How the lines that a viewer reads differ. Debts are left for the caller to word."""
    was = _without_debts(before).seen_by(viewer)
    now = _without_debts(after).seen_by(viewer)
    kept_secret = [key for key in was.line if key in after.line and key not in now.line]
    once_secret = [key for key in now.line if key in before.line and key not in was.line]
    changes = _without(now, once_secret).changes_since(_without(was, kept_secret))
    changes += [Change(line.label, line.words, "secret") for line in was.only(kept_secret).lines if line.part]
    changes += [Change(line.label, "secret", line.words) for line in now.only(once_secret).lines if line.part]
    return changes


def _without(sheet: Sheet, keys: list[str]) -> Sheet:
    return Sheet(tuple(line for line in sheet.lines if line.key not in keys))


def _without_debts(sheet: Sheet) -> Sheet:
    return Sheet(tuple(line for line in sheet.lines if line.part != DEBTS_PART))


def compare(before: Outlook, after: Outlook, viewer: Audience) -> Effect:
    """What takes one outlook to the other. It gives figures only where both sides have true ones."""
    effect = Effect(faults=_to_redo(before, after))
    if not effect.faults and _comparable(before, after):
        effect.changes = changes_between(before.sheet, after.sheet, viewer)
        debts = caused(before.debts, after.debts)
        effect.faults += [debt.words for debt in debts if debt.audience <= viewer and debt.key != UNDER_REVISION]
        if before.replayed:
            effect.remarks = [warning for warning in after.warnings if warning not in before.warnings]
    elif _steps_done(after) > _steps_done(before):
        effect.remarks = ["An answer that did not fit now does."]
    return effect


def _steps_done(outlook: Outlook) -> float:
    return outlook.replayed.steps_done if outlook.replayed and not outlook.complete else float("inf")


def _comparable(before: Outlook, after: Outlook) -> bool:
    """A replay that stops sooner lacks its later lines and terms, which is not the same as losing them."""
    return _steps_done(before) == _steps_done(after)


class _LookingAhead(AtRandom):
    """Goes on past what is missing, to find every stored answer that does not fit."""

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


def _to_redo(before: Outlook, after: Outlook) -> list[str]:
    stopped = after.replayed
    if not (stopped and stopped.frontier):
        return []
    earlier = before.replayed or before.record.replay()
    ahead = _LookingAhead(after.record.inputs)
    after.record.replay(ahead)
    redo = _newly_unfit(earlier, ahead.faults)
    stop = stopped.problems[0]
    set_back = _steps_done(after) < _steps_done(before)
    if set_back and not (redo and stop.key in ahead.faults):
        redo.insert(0, f"Back to {stopped.frontier.step.title}: {stop.message}")
    return redo


def _newly_unfit(earlier: Replay, faults: dict[str, str]) -> list[str]:
    unfit = []
    for key, fault in faults.items():
        asked = earlier.asked.get(key)
        if asked and asked.settled:
            unfit.append(f"{asked.question.label}: no longer {asked.text[:_QUOTED]}. {fault}")
    return unfit
