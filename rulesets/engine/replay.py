"""A character is what was stored about it, and its sheet is a pure function of that."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from .ask import Ask, Asked, Impossible, Item, Problem, Stop, Thrown
from .exceptions import adjust
from .game import Game, Step
from .inputs import AtRandom, Inputs, Stored
from .petitions import Petition
from .rulebook import Rulebook
from .sheet import Sheet


@dataclass
class Stage:
    """A step that the replay reached, with all that it asked and rolled."""

    step: Step[Any]
    items: list[Item]
    done: bool

    @property
    def asked(self) -> list[Asked]:
        return [item for item in self.items if isinstance(item, Asked)]

    @property
    def thrown(self) -> list[Thrown]:
        return [item for item in self.items if isinstance(item, Thrown)]

    @property
    def unrolled(self) -> list[Thrown]:
        return [item for item in self.thrown if item.faces is None]


@dataclass
class Replay:
    game: Game[Any]
    rules: Rulebook
    inputs: Inputs
    facts: Any
    stages: dict[str, Stage]
    problems: tuple[Problem, ...]
    warnings: list[Problem]
    petitions: list[Petition]

    @property
    def complete(self) -> bool:
        return not self.problems

    @property
    def impossible(self) -> list[Problem]:
        """The rolls whose faces their dice cannot show."""
        return [problem for problem in self.problems if isinstance(problem, Impossible)]

    @property
    def frontier(self) -> Stage | None:
        """The step at which replay stopped."""
        return next((stage for stage in self.stages.values() if not stage.done), None)

    @cached_property
    def steps(self) -> list[Step[Any]]:
        """Those that this character takes, as far as is known."""
        return [
            step
            for step in self.game.all_steps
            if step.key in self.stages or (self.problems and step.applies(self.facts))
        ]

    @property
    def steps_done(self) -> int:
        return sum(stage.done for stage in self.stages.values())

    @cached_property
    def asked(self) -> dict[str, Asked]:
        return {item.question.key: item for stage in self.stages.values() for item in stage.asked}

    @cached_property
    def thrown(self) -> dict[str, Thrown]:
        return {item.throw.key: item for stage in self.stages.values() for item in stage.thrown}

    @cached_property
    def sheet(self) -> Sheet:
        return self.game.sheet(self.facts, self.rules, self.inputs.grants)


def replay(game: Game[Any], rules: Rulebook, source: Stored) -> Replay:
    facts, ask = game.facts(), Ask(rules, source)
    stages: dict[str, Stage] = {}
    problems: tuple[Problem, ...] = ()
    for step in game.all_steps:
        if not step.applies(facts):
            continue
        ask.items = []
        try:
            step.run(facts, ask)
        except Stop as stop:
            problems = stop.problems
        except LookupError:
            if not any(table.own for table in rules.tables.values()):
                raise
            problems = (Problem(step.key, "One of the campaign’s own tables lacks a row that this step needs."),)
        adjust(facts.scores, facts.adjusted, source.inputs.grants, step.key)
        problems = (*ask.deferred, *problems)
        stages[step.key] = Stage(step, ask.items, done=not problems)
        if problems:
            break
    return Replay(game, rules, source.inputs, facts, stages, problems, ask.warnings, ask.petitions)


def generate(game: Game[Any], rules: Rulebook, rng: Random) -> Replay:
    """A random character. It is complete unless the rules leave some question without a legal answer."""
    return replay(game, rules, AtRandom(Inputs(), rng))
