"""Numbers that carry their own explanation."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from .dice import Faces

# The ends of a number that has none of its own.
LOWEST, HIGHEST = -999, 9_999

Amount = int | Fraction

# A long explanation shows this many of its first and last terms, and sums up the rest.
TERMS_AT_EACH_END = 20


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
    """One labelled part of a sum. If it was rolled, it keeps its faces."""

    label: str
    amount: Amount
    origin: Origin = Origin.SOURCE
    faces: Faces = ()
    sides: int = 6
    # More than 1 if it sums up a run of terms.
    stands_for: int = 1
    # For rules, which never read a label: the kind of act that it came from, and whatever its player wrote beside it.
    source: str = ""
    note: str = ""


@dataclass(slots=True)
class Figure:
    """A number kept as the terms that add up to it. A cap, a floor or a rounding is a term too.

    Its methods return a new figure, and never change this one.
    """

    terms: tuple[Term, ...] = ()

    @classmethod
    def of(cls, label: str, amount: Amount, origin: Origin = Origin.SOURCE, source: str = "") -> "Figure":
        return cls((Term(label, amount, origin, source=source),))

    @classmethod
    def rolled(cls, faces: Faces, sides: int = 6, label: str = "Rolled") -> "Figure":
        return cls((Term(label, sum(faces), faces=faces, sides=sides),))

    @property
    def exact(self) -> Amount:
        return sum(term.amount for term in self.terms)

    @property
    def value(self) -> int:
        return int(self.exact)

    def plus(self, label: str, amount: Amount, origin: Origin = Origin.SOURCE, source: str = "") -> "Figure":
        if not amount:
            return self
        return Figure((*self.terms, Term(label, amount, origin, source=source)))

    def rounded(self, origin: Origin = Origin.RULING) -> "Figure":
        return self.plus("Rounded to the nearest", nearest(self.exact) - self.exact, origin)

    def at_least(self, floor: int, label: str = "", origin: Origin = Origin.SOURCE) -> "Figure":
        shortfall = max(0, floor - self.exact)
        return self.plus(label or f"Never below {floor}", shortfall, origin)

    def at_most(self, cap: int, label: str = "", origin: Origin = Origin.SOURCE) -> "Figure":
        excess = max(0, self.exact - cap)
        return self.plus(label or f"Never above {cap}", -excess, origin)

    def within(self, floor: int, cap: int, origin: Origin = Origin.SOURCE) -> "Figure":
        return self.at_least(floor, origin=origin).at_most(cap, origin=origin)


def folded(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """With the middle of a long run summed up, so that neither facts nor explanations grow with the log."""
    middle = terms[TERMS_AT_EACH_END:-TERMS_AT_EACH_END]
    if len(middle) < 2:
        return terms
    count = sum(term.stands_for for term in middle)
    summary = Term(f"{count} more, in the log", Figure(middle).exact, Origin.PLAY, stands_for=count)
    return (*terms[:TERMS_AT_EACH_END], summary, *terms[-TERMS_AT_EACH_END:])


def nearest(amount: Amount) -> int:
    """Rounded with halves going up, which `round` does not do."""
    return int((2 * amount + 1) // 2)


def plain(amount: Amount) -> int | float:
    """An amount as JSON holds it."""
    return int(amount) if amount.denominator == 1 else float(amount)


def numeral(amount: Amount) -> str:
    """An amount as a page shows it: to two decimals at most, with a true minus sign."""
    digits = str(amount) if type(amount) is int else f"{float(amount):.2f}".rstrip("0").rstrip(".")
    return digits.replace("-", "−")


def signed(amount: Amount) -> str:
    return f"+{numeral(amount)}" if amount >= 0 else numeral(amount)
