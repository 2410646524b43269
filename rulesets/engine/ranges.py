"""Reading a range of numbers from a table's row."""

import re

from .dice import Dice
from .notation import Expression

TableDice = Dice | Expression

RANGE = re.compile(
    r"(?P<low>\d{1,6})(?:\s*(?:[-‐‑‒–—−]+|to|\.\.)\s*(?P<high>\d{1,6})|\s*(?P<open_ended>\+))?", re.IGNORECASE
)
# Such as 2-Jan, Jan-02 or 01/02/2027.
_DATE = re.compile(r"\d+[-. ][a-zäé]{3}\.?(-\d+)?|[a-zäé]{3}[-. ]\d+|\d+([-/.])\d+\2\d+( .*)?", re.IGNORECASE)


def read_range(text: str, dice: TableDice | None = None) -> tuple[int, int]:
    """The lowest and highest number of a range as books print it: `7`, `01–02`, `96-00` or `20+`."""
    match = RANGE.fullmatch(text.strip())
    if not match and _DATE.fullmatch(text.strip()):
        raise ValueError(f"“{text}” is a date, which is what a spreadsheet makes of a typed range such as 1-2.")
    if not match or (match["open_ended"] and not dice):
        raise ValueError(f"“{text[:40]}” is not a number or a range such as 3-12.")
    low = _number(match["low"], dice)
    if match["open_ended"] and dice:
        return low, max(low, dice.totals[-1])
    high = _number(match["high"] or match["low"], dice)
    if high < low:
        raise ValueError(f"The range “{text}” runs backwards.")
    return low, high


def _number(digits: str, dice: TableDice | None) -> int:
    if digits == "00" and dice and 100 in dice.totals:
        return 100
    return int(digits)
