"""A roll's own dice: throwing them, and throwing some again or more of them for an offer."""

from collections.abc import Mapping
from dataclasses import replace

from rulesets.engine.notation import Expression, Pool
from rulesets.engine.support.casts import Cast, Result
from rulesets.gamefiles.schema_of_play import UNNAMED, Offer
from rulesets.gamefiles.tables import title_from

from .facts import KeptPool
from .script_run import ScriptRun

Pools = dict[str, list[KeptPool]]


def thrown(dice: Mapping[str, Expression], attempts: list[str], work: ScriptRun) -> list[Pools]:
    """All the dice once for each attempt, with one click."""
    casts = [
        Cast(f"the.{attempt}{name and f'.{name}'}", title_from(name) or str(expression), expression)
        for attempt in attempts
        for name, expression in dice.items()
    ]
    results = iter(work.thrown(casts))
    return [{name: _kept(next(results)) for name in dice} for _ in attempts]


def _kept(result: Result) -> list[KeptPool]:
    pools = zip(result.dice.pools, result.faces, strict=True)
    return [KeptPool(pool.sides, pool.count, list(faces)) for pool, faces in pools]


def matched(expression: Expression, kept: list[KeptPool]) -> list[KeptPool]:
    """For each of its pools, the one of the same sides that was thrown, or else an empty one."""
    left = list(kept)
    found = []
    for pool in expression.pools:
        place = next((place for place, other in enumerate(left) if other.sides == pool.sides), None)
        found.append(KeptPool(pool.sides, 0, []) if place is None else left.pop(place))
    return found


def result_of(expression: Expression, kept: list[KeptPool]) -> Result:
    return Result(expression, [tuple(pool.faces) for pool in matched(expression, kept)])


def thrown_again(dice: Mapping[str, Expression], earlier: Pools, offer: Offer, work: ScriptRun) -> Pools:
    """The dice that the offer rerolls are thrown again, and so are any that the roll now has besides."""
    pools = {name: matched(expression, earlier.get(name, [])) for name, expression in dice.items()}
    shapes = [(name, place, pool) for name, expression in dice.items() for place, pool in enumerate(expression.pools)]
    again = _to_reroll(shapes, pools, offer, work)
    casts = []
    for name, place, pool in shapes:
        kept = pools[name][place]
        count = sum(each[:2] == (name, place) for each in again) + max(0, pool.count - kept.count)
        more = Pool(count, pool.sides, pool.fudge, explodes=pool.explodes)
        expression = Expression(f"{count}d{'F' if pool.fudge else pool.sides}", ((1, more),) if count else ())
        casts.append(Cast(f"again.{name or 'dice'}.{place + 1}", title_from(name) or expression.text, expression))
    for (name, place, pool), result in zip(shapes, work.thrown(casts), strict=True):
        kept, new = pools[name][place], [face for faces in result.faces for face in faces]
        # The dice that a first throw's explosions added go with it.
        all_again = all((name, place, at) in again for at in range(kept.count))
        earlier_faces = enumerate(kept.faces[: kept.count if all_again else None])
        faces = [new.pop(0) if (name, place, at) in again else face for at, face in earlier_faces]
        pools[name][place] = replace(kept, count=max(kept.count, pool.count), faces=faces + new)
    return pools


def _to_reroll(
    shapes: list[tuple[str, int, Pool]], pools: Pools, offer: Offer, work: ScriptRun
) -> set[tuple[str, int, int]]:
    """Each as its name, its pool's place and its own."""
    values = work.values
    found = []
    for name, place, pool in shapes:
        formula = offer.reroll.get(name) or offer.reroll.get(UNNAMED)
        faces = tuple(pools[name][place].faces[: pools[name][place].count])
        for at, die in enumerate(faces if pool.in_pairs else pool.values(faces)):
            if formula and values.given(die=die).holds(formula):
                found.append((die, (name, place, at)))
    return {each for _, each in sorted(found)[: max(0, values.number(offer.most, otherwise=len(found)))]}
