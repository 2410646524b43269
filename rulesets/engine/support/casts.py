"""Throwing written dice through `Ask`, which knows only dice of one kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rulesets.engine.ask import Ask, Throw
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.figures import Figure, Origin, Term, numeral
from rulesets.engine.fortune import Judge, high_is_lucky, not_yet_known
from rulesets.engine.notation import Expression, Pool


@dataclass
class Cast:
    key: str
    label: str
    dice: Expression
    binds: tuple[str, ...] = ()
    about: str = ""
    # What a total comes to, in words.
    outcome: Callable[[int], str] = numeral
    fortune: Judge = high_is_lucky
    # As a throw has it.
    secret_of: str = ""

    @property
    def throws(self) -> list[Throw]:
        pools = self.dice.pools
        if len(pools) > 1 or pools[0].explodes:
            return [self._throw(place, pool) for place, pool in enumerate(pools)]
        (pool,) = pools
        # The odds are known only for dice that are simply added up.
        is_plain = pool == Pool(pool.count, pool.sides) and self.dice.terms[0][0] > 0
        only = self._throw(0, pool)
        only.outcome = lambda faces: self.outcome(self.dice.total([faces]))
        return [replace(only, fortune=self.fortune) if is_plain else only]

    def _throw(self, place: int, pool: Pool) -> Throw:
        dice = Dice(pool.count, pool.sides, pool.fudge)
        return Throw(
            key=f"{self.key}.dice{place + 1}" if place else self.key,
            label=self.label,
            dice=dice,
            outcome=lambda faces: numeral(pool.total(faces)),
            hint="" if str(dice) == str(self.dice).removeprefix("1") else str(self.dice),
            binds=self.binds,
            about=self.about,
            fortune=not_yet_known,
            by_server=bool(self.secret_of),
            secret_of=self.secret_of,
        )


@dataclass
class Result:
    dice: Expression
    # For each pool.
    faces: list[Faces]

    @property
    def total(self) -> int:
        return self.dice.total(self.faces)

    @property
    def kept(self) -> list[int]:
        """What each die counts for, without those that are dropped or taken away."""
        thrown = zip(self.dice.terms, self.faces, strict=True)
        pools = [(pool, pool.values(faces)) for (times, pool), faces in thrown if times > 0]
        return [value for pool, values in pools for value in (pool.kept(values) if pool.choice else values)]

    def figure(self, label: str, origin: Origin) -> Figure:
        terms = []
        for (times, pool), faces in zip(self.dice.terms, self.faces, strict=True):
            if pool.fudge or pool.in_pairs:
                terms.append(Term(label, times * pool.total(faces), origin))
                continue
            kept = tuple(pool.kept(list(faces))) if pool.choice else faces
            terms.append(Term(label, sum(kept), origin, kept, pool.sides))
            if times != 1:
                terms.append(Term(f"Times {numeral(times)}", (times - 1) * sum(kept), origin))
        return Figure(tuple(terms)).plus("Added to the dice", self.dice.constant, origin)


def thrown(casts: Sequence[Cast], ask: Ask) -> list[Result]:
    """Throw them all with one click."""
    throws = [cast.throws for cast in casts]
    faces = iter(ask.rolls(*(throw for own in throws for throw in own)))
    results = []
    for cast, own in zip(casts, throws, strict=True):
        pools = zip(cast.dice.pools, own, strict=True)
        results.append(Result(cast.dice, [_exploded(pool, throw, next(faces), ask) for pool, throw in pools]))
    return results


def _exploded(pool: Pool, first: Throw, faces: Faces, ask: Ask) -> Faces:
    explosions = 0

    def throw_more(count: int) -> Faces:
        nonlocal explosions
        explosions += 1
        key = f"{first.key}.again{explosions}"
        again = Throw(key, f"{first.label}, again", Dice(count, pool.sides), binds=first.binds, by_server=True)
        return ask.roll(replace(again, secret_of=first.secret_of))

    return pool.with_more(faces, throw_more)
