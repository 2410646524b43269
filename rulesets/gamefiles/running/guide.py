"""How a game file's starting points are followed. Each names its best scores, and the rows that it likes."""

from collections.abc import Iterator, Sequence
from statistics import mean
from typing import Any

from rulesets.engine.budgets import Allocate, Assign
from rulesets.engine.questions import MISSING, Pick, Question
from rulesets.engine.rulebook import Row
from rulesets.engine.shop import Purchase, Shop
from rulesets.engine.starting_points import STARTING_POINTS, Draft, Guide, phrases
from rulesets.engine.support.shares import spent_on
from rulesets.engine.words import fold
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import Blueprint, CheckedVerb
from rulesets.gamefiles.tables import BEST, LIKES

from .facts import Facts
from .rows import PickSome
from .scores import Swapping
from .steps import step_keys

_ADVISED = (verbs.Assign, verbs.Spend, verbs.Swap, verbs.Pick, verbs.Shop)
# A row that the character holds counts for this much, beside the mean of its best scores.
_WORTH_OF_A_LIKED_ROW = 100


def guide_of(blueprint: Blueprint) -> Guide[Facts]:
    if STARTING_POINTS not in blueprint.tables:
        return Guide()
    keys_by_step = dict(zip(step_keys(blueprint), (list(_advised(step.body)) for step in blueprint.steps), strict=True))
    return Guide(
        advisers={key: _advice for keys in keys_by_step.values() for key in keys},
        offered_on=[step for step, keys in keys_by_step.items() if keys],
        suitability=_suitability,
    )


def _advised(body: Sequence[CheckedVerb]) -> Iterator[str]:
    for checked in body:
        yield from _advised([*checked.inner, *checked.otherwise])
        if isinstance(checked.verb, _ADVISED):
            yield from checked.keys.values()
        # In later rounds, and in the verbs of the rows that it takes.
        if isinstance(checked.verb, (*_ADVISED, verbs.Find)):
            yield from (f"{key}-*" for key in checked.keys.values())


def _suitability(point: Row, draft: Draft[Facts]) -> float:
    scores = [draft.facts[key] for key in phrases(point, BEST)]
    likes = {fold(name) for name in phrases(point, LIKES)}
    rows = [
        draft.rules[held.table][held.row] for held in draft.facts.held if held.row and held.table in draft.rules.tables
    ]
    liked = [row for row in rows if likes & {row.key, row.folded_label}]
    return float(mean(scores or [0])) + _WORTH_OF_A_LIKED_ROW * len(liked)


def _liked(point: Row, labels_by_key: dict[str, str]) -> list[str]:
    """The keys of those that the point likes, in its own order."""
    keys_by_name = {fold(label): key for key, label in labels_by_key.items()} | {key: key for key in labels_by_key}
    return [keys_by_name[fold(name)] for name in phrases(point, LIKES) if fold(name) in keys_by_name]


def _advice(question: Question, point: Row, draft: Draft[Facts]) -> Any:
    best = phrases(point, BEST)
    if isinstance(question, Assign):
        in_order = dict.fromkeys([*(key for key in best if key in question.names), *question.names])
        return dict(zip(in_order, sorted(question.values, reverse=True), strict=True))
    if isinstance(question, Allocate):
        return spent_on([*best, *_liked(point, {each.key: each.label for each in question.targets})], question)
    if isinstance(question, Swapping):
        return _swap(question, best)
    if isinstance(question, Shop):
        return _purchases(question, point)
    return _picks(question, point, draft) if isinstance(question, Pick) else MISSING


def _swap(question: Swapping, best: list[str]) -> list[str]:
    """Bring the highest score to where it is most wanted."""
    wanted = next((key for key in best if key in question.scores), None)
    highest = max(question.scores, key=question.scores.__getitem__)
    return [wanted, highest] if wanted and question.scores[wanted] < question.scores[highest] else []


def _purchases(question: Shop, point: Row) -> list[Purchase]:
    (pool,) = question.pools
    basket: list[Purchase] = []
    for key in _liked(point, {ware.key: ware.label for ware in pool.wares}):
        basket = question.with_more(basket, pool.purchase_of(key))
    return basket


def _picks(question: Pick, point: Row, draft: Draft[Facts]) -> Any:
    liked = _liked(point, {option.key: option.label for option in question.options if not option.closed})
    others = draft.rng.sample(question.open_keys, len(question.open_keys))
    in_order = list(dict.fromkeys(liked + others))
    if isinstance(question, PickSome):
        return question.within_its_points(in_order)
    return in_order[0] if in_order else MISSING
