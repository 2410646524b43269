"""How lucky a roll was, in words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from .dice import Dice, Faces

# A roll is called lucky, or very lucky, if no more than this share of rolls are as good. Likewise for bad luck.
_NOTABLE = Fraction(1, 3)
_REMARKABLE = Fraction(1, 10)


@dataclass(frozen=True)
class Fortune:
    # "lucky" or "unlucky". Blank if the roll was ordinary, or is neither good nor bad.
    kind: str
    words: str


Judge = Callable[[Dice, Faces], Fortune | None]


def chance_at_most(dice: Dice, total: int) -> Fraction:
    """The chance that the dice come to this total or less, by inclusion and exclusion."""
    ways = 0
    for over_the_top in range(dice.count + 1):
        room = total - over_the_top * dice.sides
        if room >= dice.count:
            ways += (-1) ** over_the_top * comb(dice.count, over_the_top) * comb(room, dice.count)
    return Fraction(ways, dice.sides**dice.count)


def _chance_at_least(dice: Dice, total: int) -> Fraction:
    return 1 - chance_at_most(dice, total - 1)


def chance_of(dice: Dice, totals: Iterable[int]) -> Fraction:
    chances = [chance_at_most(dice, total) - chance_at_most(dice, total - 1) for total in totals]
    return sum(chances, Fraction(0))


def _in_words(chance: Fraction) -> str:
    """Such as `1 in 6` or `35%`."""
    if chance.numerator == 1 or chance < Fraction(1, 20):
        return f"1 in {round(1 / chance):,}"
    return f"{float(chance):.0%}"


def _judged(chance: Fraction, kind: str, odds: str) -> Fortune:
    verdict = f"Very {kind}" if chance <= _REMARKABLE else kind.capitalize()
    return Fortune(kind, f"{verdict}: {odds}")


def _ranked(dice: Dice, faces: Faces, if_high: str, if_low: str) -> Fortune:
    total = sum(faces)
    for chance, side, kind in (
        (_chance_at_least(dice, total), "high", if_high),
        (chance_at_most(dice, total), "low", if_low),
    ):
        if chance <= _NOTABLE:
            odds = f"{_in_words(chance)} roll this {side}"
            return _judged(chance, kind, odds) if kind else Fortune("", odds)
    return Fortune("", "About average")


def high_is_lucky(dice: Dice, faces: Faces) -> Fortune:
    return _ranked(dice, faces, if_high="lucky", if_low="unlucky")


def low_is_lucky(dice: Dice, faces: Faces) -> Fortune:
    return _ranked(dice, faces, if_high="unlucky", if_low="lucky")


def neither_is_lucky(dice: Dice, faces: Faces) -> Fortune:
    return _ranked(dice, faces, if_high="", if_low="")


def not_yet_known(dice: Dice, faces: Faces) -> None:
    """For a number on a secret table."""


def by_rarity(totals_like: Callable[[Faces], Iterable[int]]) -> Judge:
    """For a roll on a table. `totals_like` gives all the totals that have the same result as these faces."""

    def judge(dice: Dice, faces: Faces) -> Fortune:
        return Fortune("", f"{_in_words(chance_of(dice, totals_like(faces)))} get this")

    return judge


def of_check(percent: int, passed: bool) -> Fortune:
    """How lucky it was to pass or fail a check that had this chance of passing."""
    chance = Fraction(percent if passed else 100 - percent, 100)
    odds = f"{_in_words(chance)} {'pass' if passed else 'fail'}"
    if chance >= Fraction(1, 2):
        return Fortune("", f"As expected: {odds}" if chance > Fraction(1, 2) else "An even chance")
    return _judged(chance, "lucky" if passed else "unlucky", odds)
