"""Reading the numbers that a table's row covers, as books print them."""

import re

from rulesets.engine.dice import Dice
from rulesets.engine.notation import Expression

TableDice = Dice | Expression
# The lowest and the highest number.
Span = tuple[int, int]

_NUMBER = r"\d{1,6}"
_SPAN = rf"{_NUMBER}(?: ?(?:[-‐‑‒–—−~]{{1,3}}|to|through|\.\.\.?|…) ?{_NUMBER})?"
_AND = r"(?:,? (?:or|and|&) | ?[,/] ?)"
_LISTED = rf"{_SPAN}(?:{_AND}{_SPAN}){{0,20}}"
_AT_MOST = rf"{_NUMBER} (?:or|and|&) (?:less|lower|fewer|under|below)|(?:≤|<=|up to) ?{_NUMBER}"
_AT_LEAST = rf"{_NUMBER} (?:or|and|&) (?:more|higher|greater|better|over|above|up)|{_NUMBER} ?\+|(?:≥|>=) ?{_NUMBER}"
_BELOW = rf"(?:<|less than|under|below) ?{_NUMBER}"
_ABOVE = rf"(?:>|more than|over|above) ?{_NUMBER}"
# For text whose spacing has been evened out.
RANGE = re.compile("|".join([_AT_MOST, _AT_LEAST, _BELOW, _ABOVE, _LISTED]), re.IGNORECASE)
# Such as 2-Jan, Jan-02 or 01/02/2027.
DATE = re.compile(r"\d+[-. ][a-zäé]{3}\.?(-\d+)?|[a-zäé]{3}[-. ]\d+|\d+([-/.])\d+\2\d+( .*)?", re.IGNORECASE)
_TENS_AND_UNITS = re.compile(r"([1-6]) ?[-–,./: ] ?([1-6])")


def read_range(text: str, dice: TableDice | None = None) -> Span:
    """The lowest and highest number of a range such as `7`, `01–02`, `96-00`, `4, 5` or `20+`."""
    first, *others = read_ranges(text, dice)
    if others:
        raise ValueError(f"“{text[:40]}” skips a number. Give each part a row of its own.")
    return first


def read_ranges(text: str, dice: TableDice | None = None) -> list[Span]:
    """The same for numbers that need not follow each other, such as `1-3, 6`."""
    text = " ".join(text.split())
    if is_d66(dice) and (faces := _TENS_AND_UNITS.fullmatch(text)):
        text = faces[1] + faces[2]
    if DATE.fullmatch(text):
        raise ValueError(f"“{text[:40]}” is a date, which is what a spreadsheet makes of a typed range such as 1-2.")
    if _is(_LISTED, text):
        return _joined([_span(part, dice) for part in re.split(_AND, text.lower())])
    if dice and RANGE.fullmatch(text):
        return [_open_ended(text, dice)]
    raise ValueError(f"“{text[:40]}” is not a number or a range such as 3-12.")


def is_d66(dice: TableDice | None) -> bool:
    return isinstance(dice, Expression) and any(pool.in_pairs for pool in dice.pools)


def _is(pattern: str, text: str) -> bool:
    return bool(re.fullmatch(pattern, text, re.IGNORECASE))


def _span(text: str, dice: TableDice | None) -> Span:
    ends = [_number(digits, dice) for digits in re.findall(_NUMBER, text)]
    if ends[-1] < ends[0]:
        raise ValueError(f"The range “{text}” runs backwards.")
    return ends[0], ends[-1]


def _joined(spans: list[Span]) -> list[Span]:
    joined = spans[:1]
    for low, high in spans[1:]:
        last_low, last_high = joined[-1]
        if low == last_high + 1:
            joined[-1] = (last_low, high)
        else:
            joined.append((low, high))
    return joined


def _open_ended(text: str, dice: TableDice) -> Span:
    (digits,) = re.findall(_NUMBER, text)
    end = _number(digits, dice)
    if _is(_BELOW, text):
        end -= 1
    if _is(_ABOVE, text):
        end += 1
    if _is(f"{_AT_MOST}|{_BELOW}", text):
        return min(end, dice.totals[0]), end
    return end, max(end, dice.totals[-1])


def _number(digits: str, dice: TableDice | None) -> int:
    """A d10 shows its 10 as 0, and a d100 its 100 as 00."""
    if int(digits) == 0 and dice and dice.totals[0] > 0 and dice.totals[-1] == 10 ** len(digits):
        return dice.totals[-1]
    if digits == "00" and dice and 100 in dice.totals:
        return 100
    return int(digits)
