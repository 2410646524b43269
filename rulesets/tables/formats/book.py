"""Lines as a book prints them: a number or a bullet, and then a text."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from rulesets.tables.grid import FileLine, Grid, Hint, Split, tidied
from rulesets.tables.layout import Wanted
from rulesets.tables.numbers import cover_exactly
from rulesets.tables.shapes.numbered import (
    Numbered,
    number_after,
    numbers_that_start_the_text,
    read_numbered,
    several_on_a_line,
    spans_of,
    without_a_numbered_title,
    without_strays,
)

_BULLET = re.compile(r"(?:[-*+–] |[•‣◦▪] ?)(?:\[[ x]\] )?")
_BULLET_OR_NUMBER = re.compile(rf"{_BULLET.pattern}|\d{{1,4}}[.)] ")
# A heading, a callout's title, or the name that a note vault gives to the block above.
_MARKDOWN_TITLE = re.compile(r"#{1,6} |\^[\w-]+$|\[!\w+\]")
_WORDS_BEFORE = re.compile(r"(?:[^\W\d]{1,20}:? ){1,4}(?=\d)")
_QUOTATION = re.compile(r"^(?:> ?){1,9}")


def whole_lines(texts: list[str]) -> Grid:
    return Grid(_lines(texts), split=Split.LINES)


def grid_of(texts: list[str], wanted: Wanted) -> Grid:
    lines = _lines(_unquoted(texts))
    bare_lines = [_without_bullet(line, _BULLET) for line in lines]
    if wanted.ranged:
        bare_lines = _without_a_word_before_each_range(bare_lines, wanted)
    rows = _numbered(bare_lines, wanted) if wanted.ranged else []
    if not _is_a_numbered_table(rows, lines, wanted):
        return Grid([_without_bullet(line, _BULLET_OR_NUMBER) for line in lines], split=Split.BOOK)
    notes = ["Tabs were read as spaces."] if any(text.strip().count("\t") > 1 for text in texts) else []
    rows = without_a_numbered_title(rows, wanted)
    rows = numbers_that_start_the_text(rows, bare_lines, wanted, notes)
    rows = without_strays(rows, wanted)
    rows = several_on_a_line(rows, wanted, notes)
    return Grid(_in_two_columns(lines, rows), notes, Split.BOOK)


def _unquoted(texts: list[str]) -> list[str]:
    """The lines without the marks of a Markdown quotation. On one line alone, `>` means "more than"."""
    quoted = [text for text in texts if text.startswith("> ")]
    return [_QUOTATION.sub("", text) for text in texts] if len(quoted) > 1 else texts


def _lines(texts: list[str]) -> list[FileLine]:
    return tidied(FileLine(number, [text]) for number, text in enumerate(texts, 1))


def _without_bullet(line: FileLine, bullet: re.Pattern[str]) -> FileLine:
    if _MARKDOWN_TITLE.match(line.words):
        return replace(line, hint=Hint.ASIDE)
    found = bullet.match(line.words)
    if found and found.end() < len(line.words):
        return FileLine(line.number, [line.words[found.end() :]], Hint.BULLET)
    return line


def _without_a_word_before_each_range(lines: list[FileLine], wanted: Wanted) -> list[FileLine]:
    """As in "Roll 1-2: Dry", if the words are the same each time and the ranges make a whole table."""
    found = [_WORDS_BEFORE.match(line.words) for line in lines]
    openings = Counter(match[0].casefold() for match in found if match)
    if not openings or cover_exactly(spans_of(_numbered(lines, wanted)), wanted):
        return lines
    ((opening, _),) = openings.most_common(1)
    shortened = [
        replace(line, cells=[line.words[match.end() :]]) if match and match[0].casefold() == opening else line
        for line, match in zip(lines, found, strict=True)
    ]
    rows = _numbered(shortened, wanted)
    return shortened if cover_exactly(spans_of(rows), wanted) and all(row.text for row in rows) else lines


def _numbered(lines: list[FileLine], wanted: Wanted) -> list[Numbered]:
    rows = [read_numbered(place, line.words, wanted) for place, line in enumerate(lines)]
    return [row for row in rows if row]


def _is_a_numbered_table(rows: list[Numbered], lines: list[FileLine], wanted: Wanted) -> bool:
    """A list with no numbers may still have some texts that start with one."""
    firsts = [row.first for row in rows]
    if len(rows) > 1 and {(row.range, row.mark) for row in rows} == {("1", ".")}:
        # Markdown numbers such a list by itself.
        return False
    if 2 * len(rows) >= len(lines) or cover_exactly(spans_of(rows), wanted):
        return bool(rows)
    steps_in_order = [
        earlier for earlier, later in pairwise(rows) if earlier.spans and later.first == number_after(earlier, wanted)
    ]
    starts_right = not wanted.totals or wanted.totals[0] in firsts
    return starts_right and bool(steps_in_order) and len(lines) != len(wanted.totals)


def _in_two_columns(lines: list[FileLine], rows: list[Numbered]) -> list[FileLine]:
    """Ranges in the first column, and texts in the second."""
    rows_by_place: dict[int, list[Numbered]] = {}
    for row in rows:
        rows_by_place.setdefault(row.place, []).append(row)
    split = []
    for place, line in enumerate(lines):
        if place in rows_by_place:
            split += [FileLine(line.number, [row.range, row.text]) for row in rows_by_place[place]]
        else:
            is_aside = line.words.isdigit() or _MARKDOWN_TITLE.match(line.words)
            split.append(FileLine(line.number, ["", line.words], Hint.ASIDE if is_aside else Hint.NONE))
    return tidied(split)
