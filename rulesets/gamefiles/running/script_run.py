"""What verbs work on: one character or the party, in a step or in play."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from rulesets.engine.ask import Ask, Problem, Stop
from rulesets.engine.figures import Origin
from rulesets.engine.house.additions import left_to_play
from rulesets.engine.log.operations import Operation
from rulesets.engine.notation import BadDice, Expression
from rulesets.engine.play import Scene
from rulesets.engine.questions import Question
from rulesets.engine.sheet import Audience
from rulesets.engine.support.casts import Cast, Result, thrown
from rulesets.gamefiles.blueprint import Blueprint, CheckedVerb, Role, Script, shortened
from rulesets.gamefiles.dice import read_dice
from rulesets.gamefiles.faults import Path
from rulesets.gamefiles.limits import LONGEST_CHAIN, LONGEST_TEXT

from .conditions import lasting
from .entries import Entry
from .facts import Facts
from .meter import A_QUESTION_OR_THROW, TOO_MUCH, Meter
from .values import Values

# The dice that follow from a roll add to its key.
_LONGEST_KEY = 70


@dataclass(frozen=True)
class Broken(Problem):
    """It is the game's fault, and not its player's."""

    path: Path = ()


class ScriptRun:
    def __init__(
        self,
        blueprint: Blueprint,
        script: Script,
        run_verbs: "Callable[[Sequence[CheckedVerb], ScriptRun], None]",
        facts: Facts,
        ask: Ask,
        scene: Scene[Facts] | None = None,
        deed: str = "",
    ) -> None:
        """In play it has a scene, and `deed` names the action or the roll."""
        self.blueprint = blueprint
        # Verbs take rows, and rows have verbs.
        self.run_verbs = run_verbs
        self.facts = facts
        self.ask = ask
        self.rules = ask.rules
        self.scene = scene
        self.deed = deed
        # What labels the terms that it adds: the deed, or the row whose verbs these are.
        self.why = deed
        self.origin = Origin.PLAY if deed else Origin.SOURCE
        self.meter = Meter(blueprint, ask.work)
        self._begin(script)
        # The key of the line that a roll was made from.
        self.tapped = ""
        # In play: what has happened, for the log and for the GMs alone.
        self.told: list[str] = []
        self.told_to_gms: list[str] = []
        # The faces of its dice, by their key and text. Those that are here already are not thrown again.
        self.kept: dict[str, list[list[int]]] = {}
        self.follows_dice = False
        # The entries that it has taken out of their lists.
        self.removed: list[Entry] = []
        # What comes before a key in a row's verbs, and after it in a repeat, and the questions that led to that row.
        self._prefix = self.rounds = ""
        self._outer_binds: tuple[str, ...] = ()
        self._rows_deep = 0
        self._before = None
        if scene:
            self._before = Values(
                blueprint, self.rules, scene.me.before.facts, lambda: scene.party.before.facts, self.meter
            )

    def _begin(self, script: Script) -> None:
        self.script = script
        self.names = script.names
        self.path = script.path
        # Holds the names that last only as long as the script.
        self.scratch = Facts()
        self.given: dict[str, Any] = {}

    def within_row(self, script: Script, key: str, binds: tuple[str, ...]) -> "ScriptRun":
        if self._rows_deep >= LONGEST_CHAIN:
            self.fail(f"Rows' verbs can lead to other rows' {LONGEST_CHAIN} times at most.")
        inner = copy(self)
        inner._begin(script)
        inner._prefix, inner.rounds, inner._rows_deep = f"{key}-", "", self._rows_deep + 1
        inner._outer_binds = (*binds, key.partition("-")[0])
        return inner

    @property
    def values(self) -> Values:
        values = Values(self.blueprint, self.rules, self.facts, self._party, self.meter, self._before)
        return values.with_answers(self.script.passing, self.scratch).given(**self.given)

    def _party(self) -> Any:
        return self.scene.party.facts if self.scene else Facts()

    def keeper_of(self, key: str) -> Facts:
        """The facts in which a name is changed."""
        if key not in self.blueprint.names:
            return self.scratch
        name = self.blueprint.names[key]
        if name.of_the_party and not self.scene:
            self.fail(f"A step cannot change “{name.label}”, which is the party’s.")
        if self.scene and self.scene.me is self.scene.party and not name.of_the_party:
            self.fail(f"“{name.label}” is a character’s, and this is done for the party.")
        facts: Facts = self._party() if name.of_the_party else self.facts
        return facts

    def key(self, checked: CheckedVerb, name: str) -> str:
        return shortened(f"{self._prefix}{checked.keys[name]}{self.rounds}", _LONGEST_KEY)

    def leaves_to_play(self, key: str) -> bool:
        """Whether this question or throw was added to the steps after the character was approved."""
        return not self.deed and key in left_to_play(self.ask.inputs)

    def binds(self, checked: CheckedVerb, *more: str) -> tuple[str, ...]:
        """A question stands also for itself in every round, and for those that its rows have asked."""
        if self.deed:
            return ()
        wanted = {*(self._outer_binds if self._prefix else checked.binds), *more}
        self.meter.spend(len(self.facts.answered))
        return tuple(key for key in self.facts.answered if key in wanted or key.partition("-")[0] in wanted)

    def conditions(self, *formulas: str, **given: Any) -> list[str]:
        """Formulas that hold now, as an entry keeps them. A step keeps none, and nor does the party."""
        if not (self.scene and any(formulas)) or self.scene.me is self.scene.party:
            return []
        passing = {*given, *self.given, *self.script.passing, *self.blueprint.partys_names}
        values = self.values.given(**given)
        self.meter.spend(sum(map(len, formulas)) * 4)
        kept = [lasting(formula, values, passing) for formula in formulas if formula and values.holds(formula)]
        return [formula for formula in kept if formula]

    @contextmanager
    def resting_on(self, conditions: list[str], *, only_this: bool = False) -> Iterator[None]:
        """If anything is changed within this, the action rests on the conditions, or else `only_this` change does."""
        before = len(self.facts.recorded or ())
        yield
        recorded = self.facts.recorded
        if not (conditions and recorded and recorded[before:]):
            return
        if only_this:
            recorded[before:] = [replace(each, when=(*conditions, *each.when)) for each in recorded[before:]]
        else:
            recorded[before:before] = [Operation("if", formula) for formula in conditions]

    @property
    def may_refuse(self) -> bool:
        """Only play is refused, and once dice are thrown nothing is."""
        return bool(self.deed) and not (self.follows_dice or any(item.kind == "roll" for item in self.ask.items))

    def refuse(self, why: str) -> NoReturn:
        self.spend(0)
        self.ask.refuse("", why)

    def fail(self, why: str) -> NoReturn:
        raise Stop(Broken("", TOO_MUCH if self.meter.is_spent else why, self.path))

    def spend(self, units: int) -> None:
        if not self.meter.spend(units):
            self.fail(TOO_MUCH)

    def answers(self, *questions: Question) -> list[Any]:
        self.spend(A_QUESTION_OR_THROW * len(questions))
        if self.deed and not self.may_refuse:
            self.fail(f"“{questions[0].label}” is asked after the dice, and a game must ask before it rolls.")
        for question in questions:
            question.always_shown = True
        answers = self.ask.choices(*questions)
        if not self.deed:
            self.facts.answered += [question.key for question in questions]
        return answers

    def dice(self, template: str) -> Expression:
        written = self.values.filled_in(template, show=str)
        try:
            return read_dice(written)
        except BadDice as fault:
            self.fail(f"The game asks for the dice “{written[:40]}”. {fault}")

    def thrown(self, casts: Sequence[Cast]) -> list[Result]:
        """Throw them all with one click."""
        new = [cast for cast in casts if cast.dice.terms and f"{cast.key} {cast.dice}" not in self.kept]
        self.spend(A_QUESTION_OR_THROW * sum(len(cast.dice.terms) for cast in new))
        for cast, result in zip(new, thrown(new, self.ask) if new else (), strict=True):
            self.kept[f"{cast.key} {cast.dice}"] = [list(faces) for faces in result.faces]
            self.spend(sum(map(len, result.faces)))
        return [Result(cast.dice, list(map(tuple, self.kept.get(f"{cast.key} {cast.dice}", [])))) for cast in casts]

    def tell(self, words: str, about: str = "") -> None:
        """`about` is the name whose value the words give. The party may read the log, so it must be theirs to know."""
        if self.is_secret(about):
            self.told_to_gms.append(words)
        elif about in self.blueprint.hidden:
            return
        elif not about or self.names[about].audience is Audience.PARTY or self.names[about].role is not Role.ANSWER:
            self.told.append(words)

    def tell_the_log(self, *opening: str) -> None:
        assert self.scene
        self.spend(0)
        self.scene.tell(as_sentences([*opening, *self.told]))
        if self.told_to_gms:
            self.scene.me.told_to_gms = as_sentences(
                self.told_to_gms if self.scene.secret else [self.deed, *self.told_to_gms]
            )

    def is_secret(self, key: str) -> bool:
        return key in self.blueprint.names and self.names[key].audience is Audience.GM and self.is_a_line(key)

    def is_a_line(self, key: str) -> bool:
        return key in self.names and self.names[key].role in (Role.SCORE, Role.TRACKER)


def as_sentences(parts: list[str]) -> str:
    sentences = [part if part.endswith((".", "!", "?")) else f"{part}." for part in parts if part]
    return " ".join(sentences)[: 2 * LONGEST_TEXT]
