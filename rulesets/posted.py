"""A form laid over the stored answers, with conflicts judged for each key."""

import hashlib
import json
from collections.abc import Collection, Sequence
from typing import Any

from django.http import QueryDict

from .engine.inputs import Inputs, Stored
from .engine.questions import MISSING, Question, Unfit
from .widgets import WIDGETS, Widget


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


class Posted(Stored):
    """Answers from a form where it has them. It stores nothing, but notes what should be stored and what is wrong.

    With no form it answers from the store, and gives the widgets for a fresh page.
    """

    def __init__(self, inputs: Inputs, data: QueryDict | None = None, bound: Collection[str] = ()) -> None:
        super().__init__(inputs)
        self.data = data or QueryDict()
        self.bound = bound
        self.changes: dict[str, Any] = {}
        self.errors: dict[str, str] = {}
        self.clashes: set[str] = set()
        self._given: dict[str, Any] = {}

    @property
    def status(self) -> int:
        return 409 if self.clashes else 422 if self.errors else 200

    def answers(self, questions: Sequence[Question]) -> list[Any]:
        follows_a_change = bool(self.changes)
        self._given |= {question.key: self._answer(question, follows_a_change) for question in questions}
        return [self._given[question.key] for question in questions]

    def _answer(self, question: Question, follows_a_change: bool) -> Any:
        key = question.key
        stored = self.inputs.choices.get(key, MISSING)
        if (seen := self.data.get(f"seen.{key}")) is None:
            return stored
        answer, fault = WIDGETS[question.kind](question).parse(self.data), ""
        try:
            answer = question.clean(answer)
        except Unfit as unfit:
            fault = str(unfit)
        untouched = digest(answer) == seen
        if stored is not MISSING and (untouched or digest(answer) == digest(stored)):
            return stored
        if fault and untouched and follows_a_change:
            # The page showed this for an earlier answer that has just been replaced.
            return MISSING
        if self._locked(question):
            self.errors[key] = "A roll has fixed this choice. Only the GM can reopen it."
            return stored
        if fault:
            self.errors[key] = fault
        elif stored is not MISSING and digest(stored) != seen:
            self.clashes.add(key)
            theirs = f", to: “{question.describe(stored)}”" if question.fits(stored) else ""
            self.errors[key] = f"This was changed elsewhere while you worked{theirs}. Save again to use yours instead."
        else:
            self.changes[key] = answer
        return answer

    def _locked(self, question: Question) -> bool:
        # A bound choice that new rules have made illegal must be open, or its player could never go on.
        return question.key in self.bound and question.fits(self.inputs.choices.get(question.key, MISSING))

    def saved(self) -> None:
        """Carry on as a fresh page would, now that the changes are stored."""
        self.inputs.choices |= self.changes
        self.data = QueryDict()

    def widget(self, question: Question, quiet: bool = False) -> Widget[Any]:
        """The question as the page should show it. A quiet one keeps its faults to itself, as a preview does."""
        key = question.key
        stored = self.inputs.choices.get(key, MISSING)
        given = self._given.get(key, stored)
        seen = digest(question.initial if stored is MISSING else stored)
        if quiet or key not in self.clashes:
            seen = self.data.get(f"seen.{key}", seen)
        error = "" if quiet else self.errors.get(key) or _outdated(question, given)
        value = question.initial if given is MISSING else given
        return WIDGETS[question.kind](
            question, value, seen, error, "fixed by the roll" if self._locked(question) else ""
        )

    def read(self, questions: Sequence[Question]) -> list[Widget[Any]]:
        """Take a form of questions that do not depend on one another."""
        self.answers(questions)
        return [self.widget(question) for question in questions]


def _outdated(question: Question, answer: Any) -> str:
    try:
        if answer is not MISSING:
            question.clean(answer)
    except Unfit as fault:
        return f"Your earlier answer no longer fits. {fault}"
    return ""
