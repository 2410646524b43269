"""Running a game's steps over a character's stored rolls and answers, to find its facts and sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from .ask import Ask, Asked, Impossible, Item, Problem, Stop, Thrown
from .copying import is_copied
from .game import Game, Step
from .house.exceptions import adjust
from .house.variants import game_under
from .inputs import AtRandom, Draw, Inputs, Stored
from .petitions import Petition
from .rulebook import Rulebook
from .sheet import Sheet
from .starting_points import Following
from .things import with_ids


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
    """What came of running the steps: how far they got, and the facts so far."""

    game: Game[Any]
    rules: Rulebook
    inputs: Inputs
    facts: Any
    stages: dict[str, Stage]
    problems: tuple[Problem, ...]
    warnings: list[Problem]
    petitions: list[Petition]
    drawn: dict[str, Draw]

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
        """The steps that this character takes, as far as is known."""
        if self.complete:
            return [stage.step for stage in self.stages.values()]
        steps = self.game.steps_of(self.facts.copied_in)
        return [step for step in steps if step.key in self.stages or step.applies(self.facts)]

    @property
    def steps_done(self) -> int:
        return len([stage for stage in self.stages.values() if stage.done])

    @cached_property
    def asked(self) -> dict[str, Asked]:
        return {item.question.key: item for stage in self.stages.values() for item in stage.asked}

    @cached_property
    def thrown(self) -> dict[str, Thrown]:
        return {item.throw.key: item for stage in self.stages.values() for item in stage.thrown}

    @cached_property
    def sheet(self) -> Sheet:
        return self.game.sheet(self.facts, self.rules, self.inputs.grants)


def replay(game: Game[Any], rules: Rulebook, source: Stored, played: Mapping[str, int] | None = None) -> Replay:
    """Run the game's steps in order, until one of them lacks a roll or an answer.

    `played` is how much the character's log adds to each score, so that no step offers what play has spent.
    """
    game = game_under(game, rules)
    facts = game.facts()
    ask = Ask(rules, source, played)
    stages: dict[str, Stage] = {}
    problems: tuple[Problem, ...] = ()
    facts.copied_in = bool(game.copying) and is_copied(source.inputs.choices)
    for step in game.steps_of(facts.copied_in):
        if not step.applies(facts):
            continue
        ask.items = []
        source.reach_step(step.key, facts)
        stopped_by = _run(step, facts, ask)
        facts.things = with_ids(facts.things)
        adjust(facts.scores, facts.adjusted, source.inputs.grants, step.key)
        problems = (*ask.deferred, *stopped_by)
        stages[step.key] = Stage(step, ask.items, done=not problems)
        if problems:
            break
    return Replay(game, rules, source.inputs, facts, stages, problems, ask.warnings, ask.petitions, ask.drawn)


def _run(step: Step[Any], facts: Any, ask: Ask) -> tuple[Problem, ...]:
    """Run one step, and return the problems that stopped it, if any did."""
    try:
        step.run(facts, ask)
    except Stop as stop:
        return stop.problems
    except KeyError as fault:
        missing = ask.rules.missing_behind(fault)
        if not missing:
            raise
        return (Problem(step.key, f"{missing.words}, which this step needs."),)
    return ()


def generate(game: Game[Any], rules: Rulebook, rng: Random) -> Replay:
    """A random character. It is complete unless the rules leave some question without a legal answer."""
    return replay(game, rules, AtRandom(Inputs(), rng))


def generate_suited(game: Game[Any], rules: Rulebook, rng: Random, starting_point: str = "") -> Replay:
    """A character that follows this starting point while it is open, and otherwise the one that best suits its dice."""
    return replay(game, rules, Following(game.guide, rules, Inputs(), rng, starting_point))
