"""Telling whether cells hold ranges, and how well those suit a table's dice."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from rulesets.engine.notation import BadDice, Expression, Pool, parse
from rulesets.engine.support.ranges import RANGE, Span, TableDice, is_d66, read_ranges

from .layout import Wanted
from .marks import bare_number

_LONGEST_RANGE = 100
_CELLS_SAMPLED = 100
D6_FACES = ["1", "2", "3", "4", "5", "6"]


def is_range(cell: str) -> bool:
    return 0 < len(cell) <= _LONGEST_RANGE and bool(RANGE.fullmatch(bare_number(cell)))


def mostly_ranges(cells: Iterable[str]) -> bool:
    """Whether half of the first filled cells are, or more. One of the others may be their heading."""
    filled = list(islice(filter(None, cells), _CELLS_SAMPLED))
    return bool(filled) and 2 * len([cell for cell in filled if is_range(cell)]) >= len(filled)


def range_text(cells: Sequence[str], wanted: Wanted) -> str:
    """A range that stands in one cell, or whose ends stand in two, as one text such as `3-12`."""
    first = bare_number(cells[0])
    second = bare_number(cells[-1]) if len(cells) > 1 else ""
    if not second:
        return first
    if is_d66(wanted.dice) and first in D6_FACES:
        # The two columns are the two dice.
        return "".join(first + mark if mark in D6_FACES else mark for mark in second)
    return f"{first}-{second}"


def spans_in(texts: Iterable[str], wanted: Wanted) -> list[Span]:
    """The numbers of those texts that are ranges."""
    spans = []
    for text in texts:
        try:
            spans += read_ranges(bare_number(text[:_LONGEST_RANGE]), wanted.dice)
        except ValueError:
            continue
    return spans


def reach_both_ends(spans: Sequence[Span], wanted: Wanted) -> bool:
    """Whether they run from the dice's lowest total to their highest, even if with a gap or an overlap."""
    if not (spans and wanted.totals):
        return False
    return min(spans)[0] == wanted.totals[0] and max(high for _, high in spans) == wanted.totals[-1]


def cover_exactly(spans: Sequence[Span], wanted: Wanted) -> bool:
    if not reach_both_ends(spans, wanted):
        return False
    return all(earlier[1] < later[0] == total_after(earlier[1], wanted) for earlier, later in pairwise(sorted(spans)))


def are_apart(spans: Sequence[Span]) -> bool:
    return all(earlier[1] < later[0] for earlier, later in pairwise(sorted(spans)))


def total_after(number: int, wanted: Wanted) -> int:
    """The next number that the dice can give, which on a d66 is 21 after 16."""
    place = bisect_right(wanted.totals, number)
    return wanted.totals[place] if place < len(wanted.totals) else number + 1


def dice_in(text: str) -> Expression | None:
    try:
        return parse(text)
    except BadDice:
        return None


def have_the_same_odds(dice: Expression, other: TableDice) -> bool:
    """Whether they are the same dice, however they are written: `d66` is `1d6 * 10 + 1d6`."""
    other = parse(str(other))
    return dice.constant == other.constant and _single_dice(dice) == _single_dice(other)


def _single_dice(dice: Expression) -> Counter[tuple[int, Pool]]:
    """How many there are of each die, by what it is multiplied by. A pool that keeps only some stays whole."""
    singles: Counter[tuple[int, Pool]] = Counter()
    for times, pool in dice.terms:
        if pool.choice:
            singles[times, pool] += 1
        elif pool.in_pairs:
            singles.update([(10 * times, Pool(1, 6)), (times, Pool(1, 6))] * (pool.count // 2))
        else:
            singles[times, replace(pool, count=1)] += pool.count
    return singles
