"""Numbers that carry their own explanation.

They are never changed once made. They are not frozen only because a replay makes hundreds, and that is slow.
"""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from .dice import Faces

Amount = int | Fraction


class Origin(StrEnum):
    """What a rule rests on."""

    SOURCE = "source"
    RULING = "ruling"
    STAND_IN = "stand-in"
    HOUSE = "house rule"
    GM = "GM’s call"
    PLAY = "in play"


@dataclass(slots=True)
class Term:
    label: str
    amount: Amount
    origin: Origin = Origin.SOURCE
    faces: Faces = ()
    sides: int = 6


@dataclass(slots=True)
class Figure:
    """A value is the sum of its terms, so the two cannot disagree. A cap or a floor is a term too."""

    terms: tuple[Term, ...] = ()

    @classmethod
    def of(cls, label: str, amount: Amount, origin: Origin = Origin.SOURCE) -> "Figure":
        return cls((Term(label, amount, origin),))

    @classmethod
    def rolled(cls, faces: Faces, sides: int = 6, label: str = "Rolled") -> "Figure":
        return cls((Term(label, sum(faces), faces=faces, sides=sides),))

    @property
    def exact(self) -> Amount:
        total: Amount = 0
        for term in self.terms:
            total += term.amount
        return total

    @property
    def value(self) -> int:
        return int(self.exact) if len(self.terms) != 1 else int(self.terms[0].amount)

    def plus(self, label: str, amount: Amount, origin: Origin = Origin.SOURCE) -> "Figure":
        return Figure((*self.terms, Term(label, amount, origin))) if amount else self

    def rounded(self, origin: Origin = Origin.RULING) -> "Figure":
        return self.plus("Rounded to the nearest", nearest(self.exact) - self.exact, origin)

    def at_least(self, floor: int, label: str = "", origin: Origin = Origin.SOURCE) -> "Figure":
        return self.plus(label or f"Never below {floor}", max(0, floor - self.exact), origin)

    def at_most(self, cap: int, label: str = "", origin: Origin = Origin.SOURCE) -> "Figure":
        return self.plus(label or f"Never above {cap}", min(0, cap - self.exact), origin)

    def within(self, floor: int, cap: int, origin: Origin = Origin.SOURCE) -> "Figure":
        return self.at_least(floor, origin=origin).at_most(cap, origin=origin)


def nearest(amount: Amount) -> int:
    """Rounded with halves going up, which `round` does not do."""
    return int((2 * amount + 1) // 2)


def plain(amount: Amount) -> int | float:
    """An amount as JSON holds it."""
    return int(amount) if amount.denominator == 1 else float(amount)


def numeral(amount: Amount) -> str:
    digits = str(amount) if type(amount) is int else f"{float(amount):.2f}".rstrip("0").rstrip(".")
    return digits.replace("-", "−")


def signed(amount: Amount) -> str:
    return ("+" if amount >= 0 else "") + numeral(amount)
