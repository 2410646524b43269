"""The verbs that roll, share out, buy and swap scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from rulesets.engine.budgets import Allocate, Assign, Target
from rulesets.engine.questions import Answers, Option, PickMany
from rulesets.engine.support.casts import Cast, Result, thrown
from rulesets.engine.words import counted
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import CheckedVerb
from rulesets.gamefiles.limits import MOST_POINTS

from .pending import Asking, Casting
from .script_run import ScriptRun
from .values import bounded


def _about(key: str, work: ScriptRun) -> str:
    score = work.blueprint.file.scores.get(key)
    return score.about if score else ""


def roll(verb: verbs.Roll, checked: CheckedVerb, work: ScriptRun) -> Casting:
    casts = [
        Cast(checked.keys[name], work.names[name].label, work.dice(dice), work.binds(checked), _about(name, work))
        for name, dice in verb.roll.items()
    ]
    for name, cast in zip(verb.roll, casts, strict=True):
        if work.deed and work.is_secret(name):
            cast.secret_of, cast.label = work.actor, "The GM’s dice"

    def take(results: Sequence[Result]) -> None:
        for name, result in zip(verb.roll, results, strict=True):
            if work.is_a_line(name):
                work.add_terms(name, result.figure(work.deed or "Rolled", work.origin))
            else:
                work.keeper_of(name).set_in("numbers", name, to=bounded(result.total))

    return Casting(casts, take)


def assign(verb: verbs.Assign, checked: CheckedVerb, work: ScriptRun) -> Asking:
    key = checked.keys[verb.assign]
    values = verb.values
    if verb.dice:
        dice = work.dice(verb.dice)
        numbers = range(1, len(verb.to) + 1)
        casts = [Cast(f"{key}.no{number}", f"Value {number}", dice, work.binds(checked)) for number in numbers]
        values = [bounded(result.total) for result in thrown(casts, work.ask)]
    question = Assign(
        key=key,
        label=verb.label or "Share out the values",
        help=verb.about,
        names={score: work.names[score].label for score in verb.to},
        values=sorted(values, reverse=True),
        about={score: _about(score, work) for score in verb.to},
    )

    def take(answer: dict[str, int]) -> None:
        for score, value in answer.items():
            work.add(score, value, work.deed or "Assigned")

    return Asking(question, take)


def spend(verb: verbs.Spend, checked: CheckedVerb, work: ScriptRun) -> Asking | None:
    points = max(0, min(work.values.number(verb.points), MOST_POINTS))
    targets = [_target(score, verb, points, work) for score in verb.on]
    room = sum(target.high for target in targets)
    points = min(points // verb.price, room) * verb.price
    if not (points or any(target.low for target in targets)):
        return None
    key = checked.keys[verb.spend]
    label = verb.label or f"Spend {counted(points, 'point')}"
    question = Allocate(
        key=key, label=label, help=verb.about, targets=targets, points=points, spend_all=not verb.optional
    )

    def take(answer: dict[str, int]) -> None:
        for score in verb.on:
            work.add(score, answer.get(score, 0), work.deed or "Bought with points")
        work.ask.warn_unspent(key, question.left(answer))

    return Asking(question, take)


def _target(score: str, verb: verbs.Spend, points: int, work: ScriptRun) -> Target:
    values = work.values
    now = values[score]
    own_least, own_most = work.limits_of(score)
    least = values.number(verb.least, otherwise=now)
    most = values.number(verb.most, otherwise=now + points // verb.price)
    least = least if own_least is None else max(least, own_least)
    most = most if own_most is None else min(most, own_most)
    low = max(-MOST_POINTS, min(0, least - now))
    high = min(MOST_POINTS, max(0, most - now))
    hint = f"{verb.price} points each" if verb.price > 1 else ""
    return Target(score, work.names[score].label, low, high, verb.price, base=now, hint=hint, about=_about(score, work))


@dataclass(kw_only=True)
class Swapping(PickMany):
    """Its options' keys are those of scores."""

    scores: dict[str, int]

    def guess(self, rng: Random, answers: Answers) -> list[Any]:
        return rng.sample(self.open_keys, rng.choice([0, 2]))


def swap(verb: verbs.Swap, checked: CheckedVerb, work: ScriptRun) -> Asking:
    values = work.values
    scores = {score: values[score] for score in verb.among}
    question = Swapping(
        key=checked.keys[verb.swap],
        label=verb.label or "Swap two scores?",
        help=verb.about or "Tick two to swap them, or none to keep them as they are.",
        options=[Option(score, f"{work.names[score].label} {value}") for score, value in scores.items()],
        check=lambda keys: None if len(keys) in (0, 2) else "Tick two, or none.",
        default=[],
        scores=scores,
    )

    def take(pair: list[str]) -> None:
        for score, other in zip(pair, reversed(pair), strict=True):
            work.add(score, scores[other] - scores[score], f"Swapped with {work.names[other].label}")

    return Asking(question, take)
