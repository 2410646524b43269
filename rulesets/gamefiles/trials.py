"""Trying a game out, since no check of its text can show that every character can be finished."""

from random import Random

from rulesets.engine.replay import Replay, generate

from .compiling import Compiled
from .faults import Fault, Faulty
from .running.steps import step_keys

TRIALS = 30


class _LeaningDice(Random):
    """Dice that always show their lowest face, or their highest, where a game's tables are likeliest to have a gap."""

    def __init__(self, high: bool) -> None:
        super().__init__(0)
        self._high = high

    def randint(self, low: int, high: int) -> int:
        return high if self._high else low


def try_out(compiled: Compiled) -> None:
    """Make some random characters, and raise Faulty at the step where one gets stuck."""
    game = compiled.game
    usual_dice = Random(0)
    for rng in [usual_dice] * TRIALS + [_LeaningDice(high=False), _LeaningDice(high=True)]:
        trial = generate(game, game.rulebook, rng)
        if trial.frontier:
            raise Faulty([_why_stuck(trial, compiled).located(compiled.lines)])


def _why_stuck(trial: Replay, compiled: Compiled) -> Fault:
    assert trial.frontier
    step = trial.frontier.step
    unanswered = [asked.question for asked in trial.frontier.asked if not asked.settled]
    cause = f"“{unanswered[0].label}” has no answer that is allowed." if unanswered else trial.problems[0].message
    so_far = ", ".join(f"{line.label} {line.text}" for line in trial.sheet.lines if line.part and line.part != "gear")
    example = f" One had {so_far[:200]}." if so_far else ""
    keys = step_keys(compiled.blueprint)
    path = ("steps", keys.index(step.key)) if step.key in keys else ("steps",)
    return Fault(f"trial characters stop at the step '{step.title}'. {cause}{example}", path)
