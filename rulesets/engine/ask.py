"""How a step gets its rolls and answers, and the record that this leaves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NoReturn

from .dice import D100, Dice, Faces
from .exceptions import waive
from .figures import Figure
from .inputs import Stored
from .petitions import Petition
from .questions import MISSING, Question, Unfit
from .rulebook import Row, Rulebook
from .words import counted


@dataclass(frozen=True)
class Problem:
    key: str
    message: str


class Impossible(Problem):
    """Faces that their dice cannot show."""


class Stop(Exception):
    """Replay can go no further."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = problems


def _total(faces: Faces) -> str:
    return str(sum(faces))


@dataclass(slots=True)
class Throw:
    """A roll that a step calls for."""

    key: str
    label: str
    dice: Dice
    # What the faces come to, in words. If this changes for dice already seen, the GM is told.
    outcome: Callable[[Faces], str] = _total
    hint: str = ""
    chance: Figure | None = None
    # The keys of choices that only the GM can reopen once this is rolled.
    binds: tuple[str, ...] = ()


@dataclass(slots=True)
class Check:
    """A percentage check, which passes at or under its chance."""

    key: str
    label: str
    chance: Figure
    passed: str = "Yes"
    failed: str = "No"

    @property
    def certain(self) -> bool:
        return not 0 < self.chance.value < 100

    def passes(self, faces: Faces) -> bool:
        return self.chance.value > 0 if self.certain else faces[0] <= self.chance.value

    def outcome(self, faces: Faces) -> str:
        return self.passed if self.passes(faces) else self.failed


@dataclass(slots=True)
class Asked:
    kind: ClassVar[str] = "question"

    question: Question
    # As given, if it does not fit; in its normal form, if it does.
    answer: Any
    fault: str = ""
    # Why the answer is not this player's to give, if it is not.
    given: str = ""

    @property
    def settled(self) -> bool:
        return self.answer is not MISSING and not self.fault

    @property
    def text(self) -> str:
        return self.question.describe(self.answer) if self.settled else ""


@dataclass(slots=True)
class Thrown:
    kind: ClassVar[str] = "roll"

    throw: Throw
    # None until it is rolled; empty if the result was certain and needed no die.
    faces: Faces | None
    outcome: str = ""


@dataclass(slots=True)
class Said:
    kind: ClassVar[str] = "remark"

    text: str
    # A game's own template, which draws the data in place of the text.
    template: str = ""
    data: Any = None


Item = Asked | Thrown | Said


class Ask:
    """Returns what is stored for each key. Where that is missing or no longer fits, it stops the replay."""

    def __init__(self, rules: Rulebook, source: Stored) -> None:
        self.rules = rules
        self.inputs = source.inputs
        self.items: list[Item] = []
        self.warnings: list[Problem] = []
        self.petitions: list[Petition] = []
        # Faults in offered answers. They stop the replay once the rest of their step has been shown.
        self.deferred: list[Problem] = []
        self._source = source

    def choice(self, question: Question) -> Any:
        return self.choices(question)[0]

    def offer(self, question: Question) -> Any:
        """Show a question without waiting on it: until it is answered, its default stands."""
        waive(question, self.inputs.grants)
        (answer,) = self._source.answers([question])
        self.items.append(asked := _judge(question, question.default if answer is MISSING else answer))
        if asked.fault:
            self.deferred.append(Problem(question.key, asked.fault))
        return question.default if asked.fault else asked.answer

    def given(self, question: Question, answer: Any, why: str) -> Any:
        """Record an answer that comes from a link."""
        self.items.append(Asked(question, answer, given=why))
        return answer

    def choices(self, *questions: Question) -> list[Any]:
        """Ask several questions on one screen."""
        for question in questions:
            waive(question, self.inputs.grants)
        batch = list(map(_judge, questions, self._source.answers(questions)))
        self.items += batch
        _stop_for(
            [
                Problem(asked.question.key, asked.fault or f"“{asked.question.label}” needs an answer.")
                for asked in batch
                if not asked.settled
            ]
        )
        return [asked.answer for asked in batch]

    def roll(self, throw: Throw) -> Faces:
        return self.rolls(throw)[0]

    def rolls(self, *throws: Throw) -> list[Faces]:
        """Throw several rolls with one click."""
        return self._throw([(throw, self._source.faces(throw.key, throw.dice)) for throw in throws])

    def table(self, key: str, label: str, table: str, *, bonus: int = 0, binds: tuple[str, ...] = ()) -> Row:
        rows = self.rules[table]
        throw = Throw(key, label, Dice.parse(rows.dice), lambda faces: rows.at(sum(faces) + bonus).label, binds=binds)
        return rows.at(sum(self.roll(throw)) + bonus)

    def checks(self, *checks: Check) -> list[bool]:
        results = self._throw(
            [
                (
                    Throw(check.key, check.label, D100, check.outcome, chance=check.chance),
                    () if check.certain else self._source.faces(check.key, D100),
                )
                for check in checks
            ]
        )
        return [check.passes(faces) for check, faces in zip(checks, results, strict=True)]

    def petition(self, petition: Petition, key: str) -> dict[str, Any] | None:
        """The GM's ruling, if there is one. Replay goes on without it, with a warning under `key`."""
        self.petitions.append(petition)
        ruling = petition.ruling(self.inputs.grants)
        if ruling is None:
            self.warn(key, waiting := f"{petition.label}: waiting for the GM’s answer.")
            self.say(waiting)
        return ruling

    def say(self, text: str, template: str = "", data: Any = None) -> None:
        self.items.append(Said(text, template, data))

    def warn(self, key: str, message: str) -> None:
        self.warnings.append(Problem(key, message))

    def warn_unspent(self, key: str, left: int, noun: str = "point") -> None:
        if left > 0:
            self.warn(key, f"{counted(left, noun)} unspent.")

    def refuse(self, key: str, message: str) -> NoReturn:
        raise Stop(Problem(key, message))

    def _throw(self, batch: list[tuple[Throw, Faces | None]]) -> list[Faces]:
        if self.deferred:
            raise Stop
        problems, results = [], []
        for throw, faces in batch:
            if faces is None:
                problems.append(Problem(throw.key, f"“{throw.label}” has not been rolled."))
                self.items.append(Thrown(throw, None))
            elif faces and not throw.dice.can_show(faces):
                problems.append(Impossible(throw.key, f"“{throw.label}” must be {throw.dice.expected}."))
            else:
                results.append(faces)
                self.items.append(Thrown(throw, faces, throw.outcome(faces)))
        _stop_for(problems)
        return results


def _judge(question: Question, answer: Any) -> Asked:
    if answer is MISSING:
        return Asked(question, answer)
    try:
        return Asked(question, question.clean(answer))
    except Unfit as fault:
        return Asked(question, answer, str(fault))


def _stop_for(problems: list[Problem]) -> None:
    if problems:
        raise Stop(*problems)
