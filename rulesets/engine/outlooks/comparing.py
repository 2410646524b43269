"""What differs between two outlooks of one character. Every preview shows this, and its player is sent the same."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import and_
from random import Random
from typing import Any

from rulesets.engine.debts import Debt, caused
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.inputs import AtRandom, Inputs
from rulesets.engine.questions import Question, Unfit
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience, Change, Sheet
from rulesets.engine.words import listed

from .outlook import DEBTS_PART, UNDER_REVISION, Outlook, look
from .uses import changed_uses

# This much of an answer that no longer fits is quoted.
_QUOTED = 200
_WAYS_TO_FINISH = 10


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


def changes_in_play(before: Outlook, after: Outlook, viewer: Audience) -> list[Change]:
    """The same, with the debts that it causes."""
    changes = changes_between(before.sheet, after.sheet, viewer)
    debts = [debt for debt in caused(before.debts, after.debts) if _is_told(debt, viewer)]
    return changes + [Change("To settle", "", debt.words) for debt in debts]


def _without(sheet: Sheet, keys: list[str]) -> Sheet:
    return Sheet(tuple(line for line in sheet.lines if line.key not in keys))


def _without_debts(sheet: Sheet) -> Sheet:
    return Sheet(tuple(line for line in sheet.lines if line.part != DEBTS_PART))


def compare(before: Outlook, after: Outlook, viewer: Audience) -> Effect:
    """What takes one outlook to the other, in all that the viewer can see or use."""
    effect = Effect(faults=_to_redo(before, after))
    pairs = _pairs_to_compare(before, after, stopped=bool(effect.faults))
    effect.changes, unknown = _agreed([_differences(old, new, viewer, shown=before) for old, new in pairs])
    debts = [[debt.words for debt in caused(old.debts, new.debts) if _is_told(debt, viewer)] for old, new in pairs]
    effect.faults += [words for words in debts[0] if all(words in others for others in debts)] if debts else []
    if _steps_done(after) > _steps_done(before):
        effect.remarks = ["An answer that did not fit now does."]
    elif before.replayed and _steps_done(after) == _steps_done(before):
        effect.remarks = [warning for warning in after.warnings if warning not in before.warnings]
    if unknown:
        effect.remarks.append(f"Not yet known, until the step that waits is done: {listed(unknown)}.")
    return effect


def _is_told(debt: Debt, viewer: Audience) -> bool:
    return debt.audience <= viewer and debt.key != UNDER_REVISION


def _differences(before: Outlook, after: Outlook, viewer: Audience, shown: Outlook) -> list[Change]:
    """A draft that has never been complete is told only of the lines that it is `shown` so far."""
    if shown.start:
        return changes_between(before.sheet, after.sheet, viewer) + changed_uses(before, after, viewer)
    if before is shown:
        return changes_between(before.sheet, after.sheet, viewer)
    return changes_between(before.sheet.only(shown.sheet.line), after.sheet.only(shown.sheet.line), viewer)


def _pairs_to_compare(before: Outlook, after: Outlook, stopped: bool) -> list[tuple[Outlook, Outlook]]:
    """While a step waits, both are finished in several ways, each the same for both. What varies rests on that step."""
    both_whole = before.start and after.complete
    same_draft = not (before.start or stopped) and _steps_done(before) == _steps_done(after)
    if both_whole or same_draft:
        return [(before, after)]
    pairs = [(_finished(before, way), _finished(after, way)) for way in range(_WAYS_TO_FINISH)]
    return [(old, new) for old, new in pairs if old.complete and new.complete]


def _finished(outlook: Outlook, way: int) -> Outlook:
    if outlook.complete:
        return outlook
    source = _LookingAhead(outlook.record.inputs, way)
    return look(replace(outlook.record, inputs=source.inputs), outlook.record.replay(source))


def _agreed(ways: list[list[Change]]) -> tuple[list[Change], list[str]]:
    """The changes that come about in every way, and the labels of the others."""
    agreed: list[Change] = []
    unknown = []
    for label in dict.fromkeys(change.label for way in ways for change in way):
        versions = [[change for change in way if change.label == label] for way in ways]
        if all(version == versions[0] for version in versions):
            agreed += versions[0]
            continue
        unknown.append(label)
        lists = [version[0].items for version in versions if version and version[0].items]
        if len(lists) == len(ways):
            went, came = (reduce(and_, side) for side in zip(*lists, strict=True))
            agreed += [Change.of_items(label, went, came)] if went or came else []
    return agreed, unknown


def _steps_done(outlook: Outlook) -> float:
    return outlook.replayed.steps_done if outlook.replayed and not outlook.complete else float("inf")


class _LookingAhead(AtRandom):
    """Goes on past what is missing, to find every stored answer that does not fit."""

    def __init__(self, inputs: Inputs, way: int = 0) -> None:
        super().__init__(deepcopy(inputs), Random())
        self.way = way
        self.faults: dict[str, str] = {}

    def made_up(self, question: Question) -> Any:
        # Seeded by the key, so that two replays agree wherever they ask the same.
        self.rng.seed(f"{self.way} {question.key}")
        # A random character spends all that it can, and a player may not.
        if self.way % 3 == 2 and question.fits(question.default):
            return question.default
        return super().made_up(question)

    def faces(self, key: str, dice: Dice) -> Faces | None:
        self.rng.seed(f"{self.way} {key}")
        return super().faces(key, dice)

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
