"""Cells with Markdown in them, as plain text."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from rulesets.tables.grid import BadTable, Grid, Split, tidied, tidied_cell
from rulesets.tables.headings import are_an_exports

# Such as [[Lamp]] or [[Gear#Lamp|a lamp]], in a note vault.
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{1,200})\]\]")
_EMPHASIS = r"\*\*[^*\s][^*]{0,500}\*\*|(?<![\w*])([*_`])[^\W\d_][^*_`]{0,500}\1(?!\w)"
_LINK = r"\[[^\[\]]{1,200}\]\([^\s()]{1,500}\)|\[\[[^\[\]]{1,200}\]\]"
_EMPHASIS_OR_A_LINK = re.compile(f"{_EMPHASIS}|{_LINK}")
_ANY_MARK = re.compile(r"[*_`\[<&\\~]")
# Any other word in angle brackets is likelier to be a blank for the GM to fill, such as <name>.
_HTML_TAG = re.compile(r"</?(?:a|b|br|code|del|div|em|font|i|p|s|section|small|span|strong|sub|sup|u)\b", re.IGNORECASE)
_LINE_BREAK = re.compile(r"</?(?:br|p|div)\b", re.IGNORECASE)
# A longer cell is refused for its length, marks or no marks.
_LONGEST_READ = 2_000
# The parser is slow on a text that is nothing but marks.
_MOST_MARKS = 50_000


def without_wiki_links(text: str) -> str:
    return _WIKI_LINK.sub(r"\1", text)


def without_markup(grid: Grid, chosen: bool | None) -> Grid:
    """The grid in plain text. Unless the GM has `chosen`, that is done to Markdown, and to what came from it."""
    is_markdown = grid.split is Split.MARKDOWN
    marks = _ANY_MARK if is_markdown else _EMPHASIS_OR_A_LINK
    marked = next((line for line in grid.lines if any(marks.search(cell) for cell in line.cells)), None)
    if not marked:
        return grid
    if chosen is False or (chosen is None and not is_markdown and are_an_exports(grid.lines[0].cells)):
        return replace(grid, marked_up=False)
    if sum(len(_ANY_MARK.findall(cell)) for line in grid.lines for cell in line.cells) > _MOST_MARKS:
        raise BadTable(f"A table can have {_MOST_MARKS:,} of Markdown’s marks at most.")
    lines = tidied(replace(line, cells=[plain(cell) for cell in line.cells]) for line in grid.lines)
    notes = [] if is_markdown or chosen else [f"Markdown’s marks were taken off, as in row {marked.number}."]
    return replace(grid, lines=lines, notes=grid.notes + notes, marked_up=True)


def plain(cell: str) -> str:
    if len(cell) > _LONGEST_READ or not _ANY_MARK.search(cell):
        return cell
    (inline,) = _parser().parseInline(without_wiki_links(cell))
    return tidied_cell("".join(_words_of(token) for token in inline.children))


def _words_of(token: Any) -> str:
    if token.type == "html_inline" and _HTML_TAG.match(token.content):
        return " " if _LINE_BREAK.match(token.content) else ""
    return str(token.content)


@cache
def _parser() -> Any:
    # Imported here, since it would slow the start of every command.
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")
