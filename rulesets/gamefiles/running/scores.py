"""The verbs that roll, share out and swap scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from rulesets.engine.budgets import Assign
from rulesets.engine.questions import Answers, Option, PickMany
from rulesets.engine.support.casts import Cast, Result
from rulesets.engine.words import listed
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import CheckedVerb

from .changing import Changeable, add, add_terms, changeables
from .evaluating import bounded
from .pending import Asking, Casting
from .script_run import ScriptRun


def _about(key: str, work: ScriptRun) -> str:
    score = work.blueprint.file.scores.get(key)
    return score.about if score else ""


def roll(verb: verbs.Roll, checked: CheckedVerb, work: ScriptRun) -> Casting:
    casts = []
    rolled = {key: dice for key, dice in verb.roll.items() if not work.leaves_to_play(work.key(checked, key))}
    for target, dice in rolled.items():
        changed = changeables(target, work) if "." in target else []
        label = work.names[target].label if target in work.names else listed(each.label(work) for each in changed)[:80]
        cast = Cast(work.key(checked, target), label, work.dice(dice), work.binds(checked), _about(target, work))
        if work.scene and work.is_secret(target):
            cast.secret_of, cast.label = work.scene.me.id, "The GM’s dice"
        casts.append(cast)

    def take(results: Sequence[Result]) -> None:
        for target, result in zip(rolled, results, strict=True):
            if "." in target or work.is_a_line(target):
                for each in changeables(target, work):
                    add_terms(each, result.figure(work.why or "Rolled", work.origin), work)
            else:
                work.keeper_of(target).set_in("numbers", target, to=bounded(result.total))
                work.keeper_of(target).set_in("faces", target, to=result.kept)

    return Casting(casts, take)


def assign(verb: verbs.Assign, checked: CheckedVerb, work: ScriptRun) -> Asking:
    key = work.key(checked, verb.assign)
    values = verb.values
    if verb.dice:
        dice = work.dice(verb.dice)
        numbers = range(1, len(verb.to) + 1)
        casts = [Cast(f"{key}.no{number}", f"Value {number}", dice, work.binds(checked)) for number in numbers]
        values = [bounded(result.total) for result in work.thrown(casts)]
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
            add(Changeable(score), value, work.why or "Assigned", work)

    return Asking(question, take)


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
        key=work.key(checked, verb.swap),
        label=verb.label or "Swap two scores?",
        help=verb.about or "Tick two to swap them, or none to keep them as they are.",
        options=[Option(score, f"{work.names[score].label} {value}") for score, value in scores.items()],
        check=lambda keys: None if len(keys) in (0, 2) else "Tick two, or none.",
        default=[],
        scores=scores,
    )

    def take(pair: list[str]) -> None:
        for score, other in zip(pair, reversed(pair), strict=True):
            add(Changeable(score), scores[other] - scores[score], f"Swapped with {work.names[other].label}", work)

    return Asking(question, take)
