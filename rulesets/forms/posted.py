"""A form laid over the stored answers, with conflicts judged for each key."""

import hashlib
import json
from collections.abc import Collection, Sequence
from typing import Any

from rulesets.engine.ask import Throw
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.inputs import Inputs, Stored
from rulesets.engine.questions import MISSING, Question, Unfit

from .data import DICE_PREFIX, SEEN_PREFIX, Fields, FormData, split
from .widgets import WIDGETS, Widget


def digest(value: Any) -> str:
    """A short fingerprint of a JSON value."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


class Posted(Stored):
    """Answers from a form where it has them. It stores nothing, but notes what should be stored and what is wrong.

    With no form it answers from the store, and gives the widgets for a fresh page.
    """

    def __init__(self, inputs: Inputs, data: FormData | None = None, bound: Collection[str] = ()) -> None:
        super().__init__(inputs)
        self.data, self._answers_by_key = split(data or {})
        # The keys of the choices that a roll has fixed.
        self.bound = bound
        self.changes: dict[str, Any] = {}
        self.errors: dict[str, str] = {}
        self.dice_errors: dict[str, str] = {}
        # The keys whose stored answer has changed since the page showed it.
        self.clashes: set[str] = set()
        self._shown: dict[str, Any] = {}

    @property
    def status(self) -> int:
        """The HTTP status of the page that answers this form."""
        if self.dice_errors:
            return 422
        if self.clashes:
            return 409
        return 422 if self.errors else 200

    @property
    def as_sent(self) -> list[Any]:
        """All that the form held, as JSON."""
        return [dict(self.data.lists()), repr(self._answers_by_key)]

    def answers(self, questions: Sequence[Question]) -> list[Any]:
        follows_a_change = bool(self.changes)
        for question in questions:
            self._shown[question.key] = self._answer(question, follows_a_change)
        return [self._shown[question.key] for question in questions]

    def _answer(self, question: Question, follows_a_change: bool) -> Any:
        stored = self._stored(question)
        seen = self.data.get(SEEN_PREFIX + question.key)
        if question.key in self._answers_by_key:
            entered = self._answers_by_key[question.key]
        elif seen is not None:
            entered = WIDGETS[question.kind](question).parse(self.data)
        else:
            return stored
        answer, fault = _cleaned(question, entered)
        untouched = digest(answer) == seen
        if stored is not MISSING and (untouched or digest(answer) == digest(stored)):
            return stored
        if fault and untouched and follows_a_change:
            # The page showed this question for an earlier answer, which this same form has replaced.
            return MISSING
        if self._locked(question):
            self.errors[question.key] = "A roll has fixed this choice. Only the GM can reopen it."
            return stored
        if fault:
            self.errors[question.key] = fault
        elif stored is not MISSING and seen not in (None, digest(stored)):
            self._note_clash(question, stored)
        else:
            self.changes[question.key] = answer
        return answer

    def _stored(self, question: Question) -> Any:
        return self.inputs.choices.get(question.key, MISSING)

    def _note_clash(self, question: Question, stored: Any) -> None:
        self.clashes.add(question.key)
        theirs = f", to: “{question.describe(stored)}”" if question.fits(stored) else ""
        message = f"This was changed elsewhere while you worked{theirs}. Save again to use yours instead."
        self.errors[question.key] = message

    def _locked(self, question: Question) -> bool:
        # A bound choice that new rules have made illegal must be open, or its player could never go on.
        return question.key in self.bound and question.fits(self._stored(question))

    @property
    def by_hand(self) -> bool:
        """Whether the dice were typed in, and so are not the server's to roll."""
        if self.data.get("action") == "type":
            return True
        # Enter in a dice field presses the form's first button, which must not roll over what was typed.
        return any(self.data.get(name, "").strip() for name in self.data if name.startswith(DICE_PREFIX))

    def typed_text(self, throw: Throw) -> str:
        return self.data.get(DICE_PREFIX + throw.key, "")

    def typed_faces(self, key: str, dice: Dice) -> Faces | None:
        """The faces typed in for a roll. If they cannot be read, it notes why and returns None."""
        try:
            return dice.read_typed(self.data.get(DICE_PREFIX + key, ""))
        except ValueError as fault:
            self.dice_errors[key] = str(fault)
            return None

    def saved(self) -> None:
        """Carry on as a fresh page would, now that the changes are stored."""
        self.inputs.choices |= self.changes
        self.data = Fields()
        self._answers_by_key = {}

    def widget(self, question: Question, quiet: bool = False) -> Widget[Any]:
        """The question as the page should show it. A quiet one shows no error, as in a preview."""
        answer = self._shown.get(question.key, self._stored(question))
        widget = WIDGETS[question.kind](question, seen=self._seen(question, quiet))
        widget.value = question.initial if answer is MISSING else answer
        widget.posted = self.data
        if not quiet:
            widget.error = self.errors.get(question.key) or _why_outdated(question, answer)
        if self._locked(question):
            widget.locked = "fixed by the roll"
        return widget

    def _seen(self, question: Question, quiet: bool) -> str:
        """The digest for the next form to carry. Once a clash has been shown it is renewed, so a second save wins."""
        stored = self._stored(question)
        current = digest(question.initial if stored is MISSING else stored)
        if question.key in self.clashes and not quiet:
            return current
        return self.data.get(SEEN_PREFIX + question.key, current)

    def read(self, questions: Sequence[Question]) -> list[Widget[Any]]:
        """Take the answers to questions that do not depend on one another, and return their widgets."""
        self.answers(questions)
        return [self.widget(question) for question in questions]


def _cleaned(question: Question, answer: Any) -> tuple[Any, str]:
    """The answer in its normal form and no fault, or else as it came and what is wrong with it."""
    try:
        return question.clean(answer), ""
    except Unfit as fault:
        return answer, str(fault)


def _why_outdated(question: Question, answer: Any) -> str:
    if answer is MISSING:
        return ""
    _, fault = _cleaned(question, answer)
    return f"Your earlier answer no longer fits. {fault}" if fault else ""
