"""The tables of a Markdown document.

The lines are split here, since a Markdown parser drops without a word any cell that has no heading.
"""

import re
from collections.abc import Iterator
from functools import partial

from rulesets.tables.grid import FileLine, Grid, Hint, Sheet, Split, tidied, tidied_cell
from rulesets.tables.shapes.markup import without_wiki_links

_RULE = re.compile(r"[-:|> ]+")
_BAR = re.compile(r"(?<!\\)\|")
_LONGEST_NAME = 60


def _is_rule(line: str) -> bool:
    """Whether it is the line that stands under a table's headings."""
    return "|" in line and "-" in line and bool(_RULE.fullmatch(line.strip()))


def has_a_table(lines: list[str]) -> bool:
    framed = [line for line in lines if line.lstrip().startswith("|") and line.rstrip().endswith("|")]
    return len(framed) > 1 or any(_is_rule(line) for line in lines)


def tables_in(lines: list[str]) -> list[Sheet]:
    """Each table with the prose before it and, if there are several, all of them as one."""
    heads = [place - 1 for place, line in enumerate(lines) if place and _is_rule(line) and _is_row(lines[place - 1])]
    whole = Sheet("All the tables as one", partial(_grids, lines, range(len(lines))))
    if len(heads) < 2:
        return [whole]
    starts = [0, *(_start_of_prose_before(head, lines) for head in heads[1:])]
    sheets = []
    for head, start, end in zip(heads, starts, [*starts[1:], len(lines)], strict=True):
        headings = tidied_cell(lines[head]).strip("| ")[:_LONGEST_NAME]
        sheets.append(Sheet(f"Line {head + 1}: {headings}", partial(_grids, lines, range(start, end))))
    return [*sheets, whole]


def _is_row(line: str) -> bool:
    return "|" in line and bool(_BAR.search(without_wiki_links(line)))


def _start_of_prose_before(head: int, lines: list[str]) -> int:
    start = head
    while start and not _is_row(lines[start - 1]):
        start -= 1
    return start


def _grids(lines: list[str], places: range) -> list[Grid]:
    return [Grid(tidied(_split(lines, places)), split=Split.MARKDOWN)]


def _split(lines: list[str], places: range) -> Iterator[FileLine]:
    for place in places:
        # A table may stand in a quotation.
        text = lines[place].strip().lstrip("> ")
        if not _is_row(text):
            yield FileLine(place + 1, [text], Hint.ASIDE)
            continue
        cells = [cell.replace("\\|", "|") for cell in _BAR.split(without_wiki_links(text).removeprefix("|"))]
        is_head = place + 1 < len(lines) and _is_rule(lines[place + 1])
        yield FileLine(place + 1, cells, Hint.HEADINGS if is_head else Hint.NONE)
