import re

from .dice import Dice

RANGE = re.compile(r"(\d{1,6})(?:\s*(?:[-‐‑‒–—−]+|to|\.\.)\s*(\d{1,6})|\s*(\+))?", re.IGNORECASE)
_DATE = re.compile(r"\d+[-. ][a-zäé]{3}\.?(-\d+)?|[a-zäé]{3}[-. ]\d+|\d+([-/.])\d+\2\d+( .*)?", re.IGNORECASE)


def read_range(text: str, dice: Dice | None = None) -> tuple[int, int]:
    """A range as books print it: `7`, `01–02`, `96-00` or `20+`."""
    match = RANGE.fullmatch(text.strip())
    if not match and _DATE.fullmatch(text.strip()):
        raise ValueError(f"“{text}” is a date, which is what a spreadsheet makes of a typed range such as 1-2.")
    if not match or (match[3] and not dice):
        raise ValueError(f"“{text[:40]}” is not a number or a range such as 3-12.")

    def number(digits: str) -> int:
        return 100 if digits == "00" and dice and dice.sides == 100 else int(digits)

    low = number(match[1])
    high = max(low, dice.totals[-1]) if match[3] and dice else number(match[2] or match[1])
    if high < low:
        raise ValueError(f"The range “{text}” runs backwards.")
    return low, high
