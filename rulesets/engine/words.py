"""Small helpers for the sentences that games and questions write."""

import unicodedata
from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    *head, tail = list(items) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if abs(count) == 1 else plural or noun + 's'}".replace("-", "−", count < 0)


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def spans(numbers: Iterable[int]) -> str:
    """Numbers with their runs joined: `3, 7–9 and 12`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number == runs[-1][1] + 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return listed(span(low, high) for low, high in runs)


def fold(text: str) -> str:
    """Text as it is compared: without its letter case, its spacing or the form of its accents."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
