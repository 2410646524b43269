"""A step's form with its open questions filled in. It is for showing: nothing is stored until the form is sent."""

from random import Random
from typing import Any

from rulesets.engine.inputs import Inputs
from rulesets.engine.questions import MISSING, Question
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.starting_points import Guide, GuideAnswers, Offer

from .data import form_data
from .posted import Posted, digest


class Prefilled(Posted):
    def __init__(self, form: Posted, step: str, guide: Guide[Any], rules: Rulebook, rng: Random, point: str) -> None:
        """`point` is the key of the starting point that the character follows, if it follows one."""
        super().__init__(form.inputs, form_data(form.data), form.bound)
        self.dice_errors = form.dice_errors
        # Whether the point's answers take the place of those already given, as when it has just been chosen.
        self.replacing = False
        # The points as they stand on this step, and the key of the first question that they answer.
        self.offers: list[Offer] = []
        self.first_advised = ""
        # The key of the point that fills in this step. It is another if the character's own has closed.
        self.followed = ""
        self._step = step
        self._on_its_step = False
        self._follows_a_point = bool(point)
        self._filled: dict[str, Any] = {}
        # The guide sees only the answers so far, so that going back to a step is advised as it was at first.
        self._so_far = Inputs(rolls=form.inputs.rolls)
        self._guided = GuideAnswers(guide, rules, self._so_far, rng, point)

    def reach_step(self, key: str, facts: Any) -> None:
        self._on_its_step = key == self._step
        self._guided.reach_step(facts)

    def _answer(self, question: Question, follows_a_change: bool) -> Any:
        answer = super()._answer(question, follows_a_change)
        if self._on_its_step and not self._locked(question):
            self._note_offers(question)
            answer = self._filled_in(question, answer)
        self._so_far.choices[question.key] = answer
        return answer

    def _note_offers(self, question: Question) -> None:
        self._guided.consider(question)
        if self.offers or not self._guided.offers:
            return
        self.offers = self._guided.offers
        self.first_advised = question.key
        point = self._guided.point() if self._follows_a_point else None
        self.followed = point.key if point else ""

    def _filled_in(self, question: Question, answer: Any) -> Any:
        is_open = answer is MISSING
        filling = MISSING
        if self.followed and (is_open or self.replacing):
            filling = self._guided.answer(question)
        if filling is MISSING and is_open and question.fits(question.presumed):
            filling = question.presumed
        if filling is MISSING:
            return answer
        self.errors.pop(question.key, None)
        self.changes[question.key] = filling
        self._filled[question.key] = filling
        return filling

    def _seen(self, question: Question, quiet: bool) -> str:
        if question.key in self._filled and self._stored(question) is MISSING:
            return digest(self._filled[question.key])
        return super()._seen(question, quiet)
