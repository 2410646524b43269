"""Kinroll's own way to write dice, such as `2d6+1` or `4d6kh3`. `typed_dice` turns other tools' ways into it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NoReturn

from .words import fold

Faces = tuple[int, ...]

LONGEST = 80
MOST_DICE = 100
MOST_SIDES = 10_000
LARGEST_NUMBER = 1_000_000
# How many times a die can explode. A d2 gets this far once in a million throws.
MOST_EXPLOSIONS = 20
# A Fudge die's faces are stored as 1, 2 and 3, for minus, blank and plus.
FUDGE_BLANK = 2

_EXAMPLES = "Dice are written like 2d6+1, d%, 4d6kh3, 1d6! or 3d6x10."
_SAME_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "×": "x", "*": "x"})
_POOL = re.compile(
    r"(?P<count>[0-9]*) ?d ?(?P<sides>[0-9]+|%|f)(?P<explodes> ?!)?"
    r"(?: ?ro(?P<rerolls>[0-9]+))?"
    r"(?: ?(?P<choice>k[hl]?|d[hl])(?: ?(?P<chosen>[0-9]+))?)?"
    r"(?: ?>= ?(?P<counts_from>[0-9]+))?"
)
_NUMBER = re.compile(r"[0-9]+")


class BadDice(ValueError):
    """Dice that cannot be read, or are past a limit. The message is for whoever typed them."""


@dataclass(frozen=True)
class Pool:
    """Dice of one kind that are thrown together."""

    count: int
    sides: int
    fudge: bool = False
    # A d66: each two dice are read as tens and units.
    in_pairs: bool = False
    # A die that shows its highest face adds another.
    explodes: bool = False
    # `kh` keeps the highest, `kl` the lowest, and `dh` and `dl` drop them. `chosen` says how many.
    choice: str = ""
    chosen: int = 0
    # A die that shows this face is thrown once more.
    rerolls: int = 0
    # Each die that shows this or more counts 1, and the others nothing.
    counts_from: int = 0

    def with_more(self, faces: Faces, throw_more: Callable[[int], Faces]) -> Faces:
        """The faces after any rerolls, and those of the dice that they add. `throw_more` is told how many to throw."""
        if self.rerolls in faces:
            again = iter(throw_more(faces.count(self.rerolls)))
            faces = tuple(next(again) if face == self.rerolls else face for face in faces)
        latest = faces
        for _ in range(MOST_EXPLOSIONS):
            if not (self.explodes and self.sides in latest):
                break
            latest = throw_more(latest.count(self.sides))
            faces += latest
        return faces

    def total(self, faces: Faces) -> int:
        kept = self.kept(self.values(faces))
        return sum(value >= self.counts_from for value in kept) if self.counts_from else sum(kept)

    def values(self, faces: Faces) -> list[int]:
        if self.in_pairs:
            return [10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=True)]
        return [face - FUDGE_BLANK for face in faces] if self.fudge else list(faces)

    def kept(self, values: list[int]) -> list[int]:
        ranked = sorted(values, reverse=self.choice.endswith("h"))
        return ranked[: self.chosen] if self.choice.startswith("k") else ranked[self.chosen :]

    @property
    def totals(self) -> Sequence[int]:
        """Every total that it can come to, in order."""
        if self.explodes or (self.in_pairs and self.count > 2):
            raise BadDice("A table cannot be rolled with exploding dice, or with more than one d66.")
        if self.in_pairs:
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        lowest = self.total((1,) * self.count)
        highest = self.total((self.sides,) * self.count)
        return range(lowest, highest + 1)


@dataclass(frozen=True)
class Expression:
    """A sum of pools, each times a whole number, and a constant."""

    text: str = ""
    terms: tuple[tuple[int, Pool], ...] = ()
    constant: int = 0

    def __str__(self) -> str:
        return self.text

    @property
    def pools(self) -> list[Pool]:
        return [pool for _, pool in self.terms]

    def total(self, faces_by_pool: Sequence[Faces]) -> int:
        thrown = zip(self.terms, faces_by_pool, strict=True)
        return self.constant + sum(times * pool.total(faces) for (times, pool), faces in thrown)

    def throw(self, rng: Random) -> list[Faces]:
        return [_thrown(pool, rng) for pool in self.pools]

    def roll(self, rng: Random) -> int:
        return self.total(self.throw(rng))

    @cached_property
    def totals(self) -> Sequence[int]:
        """Every total that it can come to, in order. A table must cover these."""
        totals = {self.constant}
        for times, pool in self.terms:
            if len(totals) * len(pool.totals) > LARGEST_NUMBER:
                raise BadDice("Those dice have too many results for a table.")
            totals = {so_far + times * total for so_far in totals for total in pool.totals}
        return sorted(totals)

    def plus(self, other: "Expression") -> "Expression":
        return Expression(terms=self.terms + other.terms, constant=self.constant + other.constant)

    def times(self, factor: int) -> "Expression":
        terms = tuple((times * factor, pool) for times, pool in self.terms)
        return Expression(terms=terms, constant=self.constant * factor)


def _thrown(pool: Pool, rng: Random) -> Faces:
    def throw(count: int) -> Faces:
        return tuple(rng.randint(1, pool.sides) for _ in range(count))

    return pool.with_more(throw(pool.count), throw)


def parse(text: str, *, at_the_table: bool = False, or_a_number: bool = False) -> Expression:
    """Read dice in any letter case and spacing, or raise BadDice.

    Rerolls and counts of successes are only for `at_the_table`, since no sheet could explain them as a sum.
    """
    written = fold(text).translate(_SAME_SIGNS)
    if len(written) > LONGEST:
        raise BadDice(f"Keep dice to {LONGEST} characters.")
    expression = _Reader(written).whole()
    if not (expression.terms or (or_a_number and written)):
        raise BadDice(f"There are no dice in that. {_EXAMPLES}")
    if not at_the_table and any(pool.rerolls or pool.counts_from for pool in expression.pools):
        raise BadDice("Rerolls and counts of successes can be rolled in play, but cannot be used here.")
    if sum(pool.count for pool in expression.pools) > MOST_DICE:
        raise BadDice(f"{MOST_DICE} dice can be rolled at once, and no more.")
    numbers = [expression.constant, *(times for times, _ in expression.terms)]
    if any(abs(number) > LARGEST_NUMBER for number in numbers):
        raise BadDice(f"Keep what is added, and what the dice are multiplied by, to {LARGEST_NUMBER:,}.")
    return replace(expression, text=written.replace(" ", "").replace("df", "dF"))


def why_unreadable(text: str) -> str | None:
    try:
        parse(text)
    except BadDice as fault:
        return str(fault)
    return None


class _Reader:
    """A sum is products with `+` or `-` between; a product is factors with `x` between."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def whole(self) -> Expression:
        expression = self._sum() if self.rest else Expression()
        if self.rest:
            self._give_up()
        return expression

    def _sum(self) -> Expression:
        sign = self._take_sign("+-") or "+"
        total = Expression()
        while sign:
            total = total.plus(self._product().times(-1 if sign == "-" else 1))
            sign = self._take_sign("+-")
        return total

    def _product(self) -> Expression:
        product = self._factor()
        while self._take_sign("x"):
            factor = self._factor()
            if product.terms and factor.terms:
                raise BadDice("Dice can be multiplied only by a number.")
            product = factor.times(product.constant) if factor.terms else product.times(factor.constant)
        return product

    def _factor(self) -> Expression:
        if self._take_sign("-"):
            return self._factor().times(-1)
        if self._take_sign("("):
            inner = self._sum()
            if not self._take_sign(")"):
                self._give_up()
            return inner
        if match := self._take(_POOL):
            return Expression(terms=((1, _pool(match)),))
        number = self._take(_NUMBER)
        if not number:
            self._give_up()
        return Expression(constant=int(number[0]))

    def _take_sign(self, signs: str) -> str:
        match = self._take(re.compile(f"[{re.escape(signs)}]"))
        return match[0] if match else ""

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.rest)
        if match:
            self.rest = self.rest[match.end() :].lstrip()
        return match

    def _give_up(self) -> NoReturn:
        trouble = f"“{self.rest}” cannot be read." if self.rest else "That stops short."
        raise BadDice(f"{trouble} {_EXAMPLES}")


def _pool(match: re.Match[str]) -> Pool:
    count = int(match["count"] or 1)
    if count == 0:
        raise BadDice("Roll at least one die.")
    pool = _plain_pool(count, match["sides"])
    if match["explodes"]:
        if pool.fudge or pool.in_pairs or pool.sides == 1:
            raise BadDice(f"A d{match['sides'].upper()} cannot explode.")
        pool = replace(pool, explodes=True)
    if match["choice"]:
        choice = "kh" if match["choice"] == "k" else match["choice"]
        chosen = int(match["chosen"] or 1)
        _check_choice(choice, chosen, count)
        pool = replace(pool, choice=choice, chosen=chosen)
    return replace(pool, rerolls=_face(match["rerolls"], pool), counts_from=_face(match["counts_from"], pool))


def _face(written: str | None, pool: Pool) -> int:
    if written and (pool.fudge or pool.in_pairs or not 1 <= int(written) <= pool.sides):
        raise BadDice(f"Those dice have no face {written} to reroll, or to count from.")
    return int(written or 0)


def _plain_pool(count: int, sides: str) -> Pool:
    if sides == "f":
        return Pool(count, 3, fudge=True)
    if sides == "66":
        return Pool(2 * count, 6, in_pairs=True)
    if sides == "%":
        return Pool(count, 100)
    if not 1 <= int(sides) <= MOST_SIDES:
        raise BadDice(f"A die has from 1 to {MOST_SIDES:,} sides.")
    return Pool(count, int(sides))


def _check_choice(choice: str, chosen: int, count: int) -> None:
    if choice.startswith("k") and not 1 <= chosen <= count:
        raise BadDice(f"You cannot keep {chosen} of {count} dice.")
    if choice.startswith("d") and chosen >= count:
        raise BadDice(f"Dropping {chosen} of {count} dice leaves none.")
