"""The verb that spends points."""

from dataclasses import replace
from typing import Any

from rulesets.engine.budgets import Allocate, Target
from rulesets.engine.words import counted
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import OPTION, VALUE, CheckedVerb
from rulesets.gamefiles.formulas import names_in, parsed
from rulesets.gamefiles.limits import MOST_POINTS

from .changing import Changeable, add, changeable_in, rows_and_column
from .meter import A_LINE
from .pending import Asking
from .script_run import ScriptRun
from .taking import meaning_of
from .values import Values


def spend(verb: verbs.Spend, checked: CheckedVerb, work: ScriptRun) -> Asking | None:
    values = work.values
    funds = max(0, values[verb.purse]) if verb.purse else MOST_POINTS
    points = max(0, min(values.number(verb.points, otherwise=funds), funds))
    choices = _choices(verb, work, values)
    lowered = [_lowered(key, what, verb, work, given) for key, (what, given) in choices.items()]
    most_to_spend = points - sum(target.cost(target.low) for target in lowered)
    targets = [_raised(target, *choices[target.key], verb, most_to_spend, points) for target in lowered]
    # Characters of version 1 may have been left below `least`.
    if verb.least and work.blueprint.file.version > 1:
        wanted = [_up_to(choices[target.key][1].number(verb.least), target) for target in targets]
        targets = wanted if sum(target.cost(target.low) for target in wanted) <= points else targets
    work.spend(A_LINE * len(targets) + min(points, sum(target.high for target in targets)) * A_LINE // 4)
    if verb.price.isdecimal():
        price = max(1, int(verb.price))
        points = min(points // price, sum(target.high for target in targets)) * price
    if not ((points and targets) or any(target.low for target in targets)):
        if verb.purse and work.may_refuse:
            work.refuse(f"{work.names[verb.purse].label} is {funds}, and there is nothing that it can buy.")
        return None
    key = work.key(checked, verb.spend)
    label = verb.label or f"Spend {counted(points, 'point')}"
    spend_all = not (verb.optional or verb.purse)
    question = Allocate(key=key, label=label, help=verb.about, targets=targets, points=points, spend_all=spend_all)

    def take(answer: dict[str, int]) -> None:
        for target_key, (what, _) in choices.items():
            if answer.get(target_key) or not what.entry:
                add(what, answer.get(target_key, 0), work.why or "Bought with points", work)
        if verb.purse:
            add(Changeable(verb.purse), question.left(answer) - points, work.why or "Spent", work)
        else:
            work.ask.warn_unspent(key, question.left(answer))

    return Asking(question, take)


def _choices(verb: verbs.Spend, work: ScriptRun, values: Values) -> dict[str, tuple[Changeable, Values]]:
    """All that can take points, by its key in the answer, with the values that the verb's formulas have for it."""
    choices: dict[str, tuple[Changeable, Values]] = {}
    for target in verb.on:
        for what, option in _with_their_rows(target, work, values):
            given = values.given(value=what.value(values), **option)
            key = what.entry.id if what.entry else what.key
            if given.holds(verb.only):
                choices[f"{key}.{what.key}" if what.entry and key in choices else key] = what, given
    return choices


def _with_their_rows(target: str, work: ScriptRun, values: Values) -> list[tuple[Changeable, dict[str, Any]]]:
    if "." not in target:
        return [(Changeable(target), {} if OPTION in work.given else {OPTION: target})]
    rows, key = rows_and_column(target, values)
    return [
        (what, {OPTION: rows.only(entry)}) for entry in rows.entries for what in changeable_in(entry, key, work, values)
    ]


def _lowered(key: str, what: Changeable, verb: verbs.Spend, work: ScriptRun, values: Values) -> Target:
    """It can be lowered, and not yet raised."""
    now, (own_least, _) = values[VALUE], what.limits(values)
    least = values.number(verb.least, otherwise=now)
    low = max(-MOST_POINTS, min(0, max(least, least if own_least is None else own_least) - now))
    score = None if what.entry else work.blueprint.file.scores.get(what.key)
    about = meaning_of(what.entry.row) if what.entry else score.about if score else ""
    target = Target(key, what.label(work), low, 0, _price(verb, values, now), base=now, about=about)
    if VALUE not in names_in(parsed(verb.price)):
        return target
    costs = {0: 0}
    for step in range(-1, low - 1, -1):
        costs[step] = costs[step + 1] - _price(verb, values, now + step)
    return replace(target, costs=costs)


def _raised(target: Target, what: Changeable, values: Values, verb: verbs.Spend, at_most: int, points: int) -> Target:
    now, (_, own_most) = values[VALUE], what.limits(values)
    most = values.number(verb.most, otherwise=now + (MOST_POINTS if target.costs else points // target.price))
    high = min(MOST_POINTS, max(0, min(most, most if own_most is None else own_most) - now))
    if not target.costs:
        return replace(target, high=high, hint=f"{target.price} points each" if target.price > 1 else "")
    costs, step = dict(target.costs), 0
    while step < high and costs[step] + (price := _price(verb, values, now + step)) <= at_most:
        step += 1
        costs[step] = costs[step - 1] + price
    prices = [str(costs[each + 1] - costs[each]) for each in range(min(step, 8))]
    hint = (
        f"Each step costs {', '.join(prices if len(set(prices)) > 1 else prices[:1])}{'…' if step > 8 else ''}"
        if step
        else f"The next costs {target.price}"
    )
    return replace(target, high=step, costs=costs, hint=hint if high else "")


def _up_to(least: int, target: Target) -> Target:
    return replace(target, low=max(target.low, min(least - (target.base or 0), target.high)))


def _price(verb: verbs.Spend, values: Values, value: int) -> int:
    return max(1, values.given(value=value).number(verb.price)) if values.meter.spend(4) else MOST_POINTS
