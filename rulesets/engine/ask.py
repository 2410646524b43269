"""How a step gets its rolls and answers, and the record that this leaves."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NoReturn

from .dice import D100, Dice, Faces
from .facts import BaseFacts
from .family import Birthright, birthright_in
from .figures import Figure
from .fortune import Fortune, Judge, by_rarity, high_is_lucky, of_check
from .house.exceptions import adjustments_to_come, waive
from .inputs import Draw, Stored
from .petitions import Petition
from .questions import MISSING, Number, Question, Unfit
from .rulebook import Row, Rulebook, Table
from .words import counted


@dataclass(frozen=True)
class Problem:
    """What is wrong with the roll or answer under `key`. A refusal of the whole thing has a blank key."""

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
    # In play: nobody can type it in, as with a foe's dice or an exploding die's next.
    by_server: bool = False
    # In play: the id of a foe or a character whose secret these dice are. Only GMs are shown them.
    secret_of: str = ""
    # What the score that it decides means at the table.
    about: str = ""
    # Says how lucky it was.
    fortune: Judge = high_is_lucky


@dataclass(slots=True)
class Check:
    """A percentage check, which passes at or under its chance."""

    key: str
    label: str
    chance: Figure
    passed: str = "Yes"
    failed: str = "No"
    about: str = ""

    @property
    def certain(self) -> bool:
        return not 0 < self.chance.value < 100

    def passes(self, faces: Faces) -> bool:
        if self.certain:
            return self.chance.value > 0
        return faces[0] <= self.chance.value

    def outcome(self, faces: Faces) -> str:
        return self.passed if self.passes(faces) else self.failed

    def fortune(self, dice: Dice, faces: Faces) -> Fortune:
        return of_check(self.chance.value, self.passes(faces))

    @property
    def throw(self) -> Throw:
        return Throw(
            self.key, self.label, D100, self.outcome, chance=self.chance, about=self.about, fortune=self.fortune
        )


@dataclass(slots=True)
class Asked:
    """A question that a step put, with its answer."""

    kind: ClassVar[str] = "question"

    question: Question
    # As given, if it does not fit; in its normal form, if it does.
    answer: Any
    fault: str = ""
    # If the answer comes from a link and not from this player: the reason, for the page to show.
    given: str = ""

    @property
    def settled(self) -> bool:
        return self.answer is not MISSING and not self.fault

    @property
    def text(self) -> str:
        return self.question.describe(self.answer) if self.settled else ""


@dataclass(slots=True)
class Thrown:
    """A roll that a step called for, with its result."""

    kind: ClassVar[str] = "roll"

    throw: Throw
    # None until it is rolled; empty if the result was certain and needed no die.
    faces: Faces | None
    outcome: str = ""


@dataclass(slots=True)
class Said:
    """A remark that a step shows between its questions and rolls."""

    kind: ClassVar[str] = "remark"

    text: str
    # A game's own template, which draws the data in place of the text.
    template: str = ""
    data: Any = None


Item = Asked | Thrown | Said


class Ask:
    """Returns what is stored for each key. Where that is missing or no longer fits, it stops the replay."""

    def __init__(self, rules: Rulebook, source: Stored, played: Mapping[str, int] | None = None) -> None:
        self.rules = rules
        # How much the character's log adds to each score, if it has been in play.
        self._played = Counter(played)
        self.inputs = source.inputs
        self.items: list[Item] = []
        self.warnings: list[Problem] = []
        self.petitions: list[Petition] = []
        # Faults in offered answers. They stop the replay once the rest of their step has been shown.
        self.deferred: list[Problem] = []
        # What each roll on a table has drawn, by its key.
        self.drawn: dict[str, Draw] = {}
        # How much a game file's verbs have done so far, in the units that its limit counts.
        self.work = 0
        self._source = source

    def choice(self, question: Question) -> Any:
        return self.choices(question)[0]

    def by_key(self, *questions: Question) -> dict[str, Any]:
        """The answers to several questions on one screen. Only those that have no default are waited for."""
        answers = self._source.answers(questions)
        batch = [
            _judge(question, question.default if answer is MISSING else answer)
            for question, answer in zip(questions, answers, strict=True)
        ]
        self.items += batch
        if problems := [_problem_with(asked) for asked in batch if not asked.settled]:
            raise Stop(*problems)
        return {asked.question.key: asked.answer for asked in batch}

    def offer(self, question: Question) -> Any:
        """Show a question without waiting on it: until it is answered, its default stands."""
        waive(question, self.inputs.grants)
        if inherited := self._inherited(question):
            self.items.append(inherited)
            return inherited.answer
        (answer,) = self._source.answers([question])
        if answer is MISSING:
            answer = question.default
        asked = _judge(question, answer)
        self.items.append(asked)
        if asked.fault:
            self.deferred.append(Problem(question.key, asked.fault))
            return question.default
        return asked.answer

    def wanted(self, question: Question, meanwhile: Any) -> Any:
        """The same for a question that may have no default. The step is not done until it is answered."""
        (answer,) = self._source.answers([question])
        asked = _judge(question, question.default if answer is MISSING else answer)
        self.items.append(asked)
        if not asked.settled:
            self.deferred.append(_problem_with(asked))
        return asked.answer if asked.settled else meanwhile

    def unseen(self, question: Question) -> Any:
        """An answer that only a button gives. No form shows the question, and without the answer its default stands."""
        (answer,) = self._source.answers([question])
        return question.clean(answer) if answer is not MISSING and question.fits(answer) else question.default

    def given(self, question: Question, answer: Any, why: str) -> Any:
        """Record an answer that comes from a link."""
        self.items.append(Asked(question, answer, given=why))
        return answer

    def choices(self, *questions: Question) -> list[Any]:
        """Ask several questions on one screen."""
        for question in questions:
            waive(question, self.inputs.grants)
        inherited = {question.key: asked for question in questions if (asked := self._inherited(question))}
        answers = iter(self._source.answers([question for question in questions if question.key not in inherited]))
        batch = [inherited.get(question.key) or _judge(question, next(answers)) for question in questions]
        self.items += batch
        problems = [_problem_with(asked) for asked in batch if not asked.settled]
        if problems:
            raise Stop(*problems)
        return [asked.answer for asked in batch]

    @cached_property
    def birthright(self) -> Birthright | None:
        """An heir's. Its answers take the place of the player's, wherever they fit."""
        return birthright_in(self.inputs.links)

    def _inherited(self, question: Question) -> Asked | None:
        given = self.birthright.answers.get(question.key) if self.birthright else None
        if not given:
            return None
        value = given.value
        if isinstance(question, Number) and type(value) is int:
            # The nearest that is allowed, or the player could choose any.
            value = max(question.low, min(value, question.high))
        return Asked(question, question.clean(value), given=given.why) if question.fits(value) else None

    def roll(self, throw: Throw) -> Faces:
        return self.rolls(throw)[0]

    def rolls(self, *throws: Throw) -> list[Faces]:
        """Throw several rolls with one click."""
        return self._record([self._look_up(throw) for throw in throws])

    def table(self, key: str, label: str, table: str, *, bonus: int = 0, binds: tuple[str, ...] = ()) -> Row:
        """Roll on a table, and return the row."""
        rows = self.rules[table]
        kept = self.drawn_before(key, rows, bonus)
        dice = Dice.parse(kept.dice if kept else rows.dice)

        def row_for(faces: Faces) -> Row:
            return rows[kept.row] if kept else rows.at(sum(faces) + bonus)

        def totals_like(faces: Faces) -> list[int]:
            row = row_for(faces)
            return [total for total in dice.totals if total == sum(faces) or rows.at(total + bonus) is row]

        throw = Throw(key, label, dice, lambda faces: row_for(faces).label, binds=binds, fortune=by_rarity(totals_like))
        row = row_for(self.roll(throw))
        self.drawn[key] = Draw(table, row.key, str(dice), bonus)
        return row

    def drawn_before(self, key: str, table: Table, plus: int = 0) -> Draw | None:
        """What this roll drew under earlier rules, if it is still the same draw."""
        kept = self.inputs.drawn.get(key)
        return kept if kept and (kept.table, kept.plus) == (table.key, plus) and kept.row in table.by_key else None

    def checks(self, *checks: Check) -> list[bool]:
        """Make several checks with one click. One whose result is certain throws no die."""
        batch = []
        for check in checks:
            batch.append(Thrown(check.throw, faces=()) if check.certain else self._look_up(check.throw))
        results = self._record(batch)
        return [check.passes(faces) for check, faces in zip(checks, results, strict=True)]

    def petition(self, petition: Petition, key: str) -> dict[str, Any] | None:
        """The GM's ruling, if there is one. Replay goes on without it, with a warning under `key`."""
        self.petitions.append(petition)
        ruling = petition.ruling(self.inputs.grants)
        if ruling is None:
            waiting = f"{petition.label}: waiting for the GM’s answer."
            self.warn(key, waiting)
            self.say(waiting)
        return ruling

    def to_spend(self, facts: BaseFacts, funds: int, score: str, spent: str = "") -> int:
        """What a step may spend of `funds`: more by what the GM has since added, and less by what play has used.

        `score` is the key under which the funds grow, and `spent` any key that counts their spending upwards.
        """
        to_come = adjustments_to_come(facts.adjusted, self.inputs.grants)
        given = to_come[score] - to_come[spent]
        played = self._played[score] - self._played[spent]
        # The steps cannot spend what play has brought, and a later cut must not spoil an answer.
        return max(0, funds + max(0, given) + min(0, played))

    def say(self, text: str, template: str = "", data: Any = None) -> None:
        self.items.append(Said(text, template, data))

    def warn(self, key: str, message: str) -> None:
        self.warnings.append(Problem(key, message))

    def warn_unspent(self, key: str, left: int, noun: str = "point") -> None:
        if left > 0:
            self.warn(key, f"{counted(left, noun)} unspent.")

    def refuse(self, key: str, message: str) -> NoReturn:
        raise Stop(Problem(key, message))

    def _look_up(self, throw: Throw) -> Thrown:
        source = self._source.server_faces if throw.by_server else self._source.faces
        return Thrown(throw, source(throw.key, throw.dice))

    def _record(self, batch: list[Thrown]) -> list[Faces]:
        """Add rolls to the step's items and return their faces. Stop if any is unrolled or impossible."""
        if self.deferred:
            raise Stop
        problems: list[Problem] = []
        results = []
        for thrown in batch:
            throw = thrown.throw
            if thrown.faces is None:
                problems.append(Problem(throw.key, f"“{throw.label}” has not been rolled."))
                self.items.append(thrown)
            elif thrown.faces and not throw.dice.can_show(thrown.faces):
                problems.append(Impossible(throw.key, f"“{throw.label}” must be {throw.dice.expected}."))
            else:
                thrown.outcome = throw.outcome(thrown.faces)
                self.items.append(thrown)
                results.append(thrown.faces)
        if problems:
            raise Stop(*problems)
        return results


def _judge(question: Question, answer: Any) -> Asked:
    if answer is MISSING:
        return Asked(question, answer)
    try:
        return Asked(question, question.clean(answer))
    except Unfit as fault:
        return Asked(question, answer, str(fault))


def _problem_with(asked: Asked) -> Problem:
    return Problem(asked.question.key, asked.fault or f"“{asked.question.label}” needs an answer.")
