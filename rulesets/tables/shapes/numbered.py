"""Lines that start with a number, and the steps that tell which of those numbers are a row's."""

import re
from dataclasses import dataclass, replace
from itertools import islice, zip_longest

from rulesets.engine import words
from rulesets.engine.support.ranges import RANGE, Span
from rulesets.tables.grid import FileLine
from rulesets.tables.layout import Wanted
from rulesets.tables.numbers import are_apart, cover_exactly, spans_in, total_after

# What may close a range: punctuation, a space, or a dash that is no minus. Markdown's bold may end there too.
_MARK = r"[*_`]{0,2}(?:[.:)\]]{1,2}[*_`]{0,2}(?!\d)|(?= |$)|[-–—](?!\d))"
# Such as "01-19 Dull", "20: Bright" or "**3.** Odd".
_NUMBERED = re.compile(
    rf"[*_`(\[]{{0,2}}(?P<range>{RANGE.pattern})(?P<mark>{_MARK}) ?(?:[-–—:=→] )?(?P<text>.*)", re.IGNORECASE
)
_NUMBER_AND_TEXT = re.compile(r"(?P<range>\d{1,6}) (?:[-–—:] )?(?P<text>.+)")
_SIGNED = re.compile(r"[-+−–]\d")
_MOST_TRIES_A_LINE = 3


@dataclass(frozen=True)
class Numbered:
    """A line that starts with a range."""

    # Its position among the lines.
    place: int
    range: str
    text: str
    # The punctuation between the two.
    mark: str
    # Its numbers, or none if they cannot be read.
    spans: list[Span]

    @property
    def first(self) -> int:
        return min(self.spans)[0] if self.spans else int(re.findall(r"\d+", self.range)[0])


def read_numbered(place: int, text: str, wanted: Wanted) -> Numbered | None:
    match = _NUMBERED.fullmatch(text)
    if not match:
        return None
    spans = spans_in([match["range"]], wanted)
    numbers, _, last_word = match["range"].rpartition(" ")
    if not spans and numbers and _SIGNED.match(last_word):
        # As in "3, 4 -1 Physique".
        return Numbered(place, numbers, f"{last_word} {match['text']}".strip(), "", spans_in([numbers], wanted))
    return Numbered(place, match["range"], match["text"], match["mark"], spans)


def spans_of(rows: list[Numbered]) -> list[Span]:
    return [span for row in rows for span in row.spans]


def number_after(row: Numbered, wanted: Wanted) -> int:
    return total_after(max(row.spans)[1], wanted)


def without_a_numbered_title(rows: list[Numbered], wanted: Wanted) -> list[Numbered]:
    """Drop a first line such as "6 Things in a Sack", if the rows start after it and do not need its number."""
    if len(rows) < 3 or rows[1].first != min(wanted.totals, default=1):
        return rows
    title, first_row, *_ = rows
    if title.first == first_row.first:
        return rows[1:] if title.mark != first_row.mark else rows
    is_covered = any(low <= title.first <= high for low, high in spans_of(rows[1:]))
    return rows[1:] if is_covered or title.first not in wanted.possible else rows


def without_strays(rows: list[Numbered], wanted: Wanted) -> list[Numbered]:
    """Drop each page number, and each line that wraps just before a number, if the rest is then a whole table."""
    kept = rows[:1]
    for row, following in zip_longest(rows[1:], rows[2:]):
        before = kept[-1]
        is_next = not before.spans or row.first == number_after(before, wanted)
        if following and following.first == row.first:
            is_next = False
        is_unlike_a_row = not row.text or row.mark != before.mark or row.text[0].islower() != before.text[:1].islower()
        if is_next or not is_unlike_a_row:
            kept.append(row)
    is_whole = cover_exactly(spans_of(kept), wanted)
    return kept if is_whole and not cover_exactly(spans_of(rows), wanted) else rows


def numbers_that_start_the_text(
    rows: list[Numbered], lines: list[FileLine], wanted: Wanted, notes: list[str]
) -> list[Numbered]:
    """Read "1 -1 Physique" or "2 - 3 wolves" as one number and its text, where the next row shows that it is."""
    next_numbers = [*(row.first for row in rows[1:]), total_after(max(wanted.totals, default=-1), wanted)]
    read = []
    shortened = []
    for row, next_number in zip(rows, next_numbers, strict=True):
        line = lines[row.place]
        short = _NUMBER_AND_TEXT.fullmatch(line.words)
        if not short or short["range"] == row.range:
            read.append(row)
            continue
        number = int(short["range"])
        is_signed = bool(_SIGNED.match(short["text"]))
        is_alone = row.spans == [(number, number)]
        if is_signed and is_alone:
            is_short = True
        else:
            runs_into_the_next = not row.spans or max(row.spans)[1] >= next_number
            is_short = runs_into_the_next and next_number == total_after(number, wanted)
        if is_short and not is_signed:
            shortened.append(line.number)
        read.append(Numbered(row.place, short["range"], short["text"], "", [(number, number)]) if is_short else row)
    if shortened:
        notes.append(f"In row {words.spans(shortened)}, only the first number is the roll. The rest was read as text.")
    return read


def several_on_a_line(rows: list[Numbered], wanted: Wanted, notes: list[str]) -> list[Numbered]:
    """Part lines such as "1 Stooped 4 Wiry" at the numbers that are missing, if that makes a whole table."""
    spans = spans_of(rows)
    if not (wanted.totals and are_apart(spans)) or cover_exactly(spans, wanted):
        return rows
    parted = list(rows)
    ends = dict(spans)
    # The row that is searched first: the one after that which was last parted.
    start = 0
    number = wanted.totals[0]
    while number <= wanted.totals[-1]:
        if number not in ends:
            found = _find_inside(parted, start, number, wanted)
            if not found:
                return rows
            start, head, tail = found
            parted[start : start + 1] = [head, tail]
            start += 1
            ends.update(tail.spans)
        number = total_after(ends[number], wanted)
    # One number in one text is likelier to be chance, in a table that has a gap.
    if len(parted) - len(rows) < max(2, len(rows) / 2) or not cover_exactly(spans_of(parted), wanted):
        return rows
    notes.append("Several rows stand on one line, and were parted at their numbers.")
    return parted


def _find_inside(
    rows: list[Numbered], start: int, number: int, wanted: Wanted
) -> tuple[int, Numbered, Numbered] | None:
    """The position of a row whose text holds the row with this number, and the two as they should be."""
    opening = re.compile(rf" (?=[*_`(\[]{{0,2}}0*{number}\b)" + (r"| (?=00?\b)" if number in (10, 100) else ""))
    for position in [*range(start, len(rows)), *range(start)]:
        row = rows[position]
        for gap in islice(opening.finditer(row.text), _MOST_TRIES_A_LINE):
            tail = read_numbered(row.place, row.text[gap.end() :], wanted)
            if tail and tail.text and tail.spans and tail.first == number and tail.mark == row.mark:
                return position, replace(row, text=row.text[: gap.start()].rstrip(",;")), tail
    return None
