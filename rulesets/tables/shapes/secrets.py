"""Leaving out the text that a file's own program hides. A table has no place that only the GM may read."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulesets.engine.words import spans
from rulesets.tables.grid import FileLine, Grid, tidied
from rulesets.tables.headings import are_an_exports

# Python's HTML parser takes minutes over a text of unclosed tags. What is left is only ever used as text.
TAG = re.compile(r"""<(?P<end>/?)(?P<name>[a-z][\w-]*+)(?:"[^"]*"|'[^']*'|[^<>"'])*+>""", re.IGNORECASE)
# HTML's comments, and a note vault's.
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|%%.*?%%", re.DOTALL)
_CLASSES = re.compile(r"""\sclass\s*=\s*(""?[^"]*|'[^']*|\S+)""", re.IGNORECASE)
# The Pathfinder system for Foundry hides text this way too.
_FOR_THE_GM = re.compile(r"""\sdata-visibility\s*=[\s"']*(?:gm|owner|none)\b""", re.IGNORECASE)
# A tidy cell has neither of these.
_CELL_END = "\t"
_LINE_END = "\n"


def without_secrets(grid: Grid) -> Grid:
    """A secret may run over several cells and lines. An export has none, and is read back as it was written."""
    text = _LINE_END.join(_CELL_END.join(line.cells) for line in grid.lines)
    shown = shown_part(text)
    if shown == text or are_an_exports(grid.lines[0].cells):
        return grid
    lines = [
        replace(line, cells=cells.split(_CELL_END))
        for line, cells in zip(grid.lines, shown.split(_LINE_END), strict=True)
    ]
    cut = [line for line, whole in zip(lines, grid.lines, strict=True) if line != whole]
    return replace(grid, lines=tidied(lines), notes=grid.notes + notes_of_secrets(cut))


def notes_of_secrets(lines: list[FileLine]) -> list[str]:
    numbers = spans({line.number for line in lines})
    return [f"Secret text was left out of row {numbers}, so that no player can read it."] if lines else []


def shown_part(text: str) -> str:
    """The text without its comments and secret elements, but with all of its tabs and line breaks."""
    text = _COMMENT.sub(lambda comment: _blanked(comment[0]), text)
    pieces = []
    shown_from = 0
    for start, end in _secret_elements(text):
        pieces += [text[shown_from:start], " ", _blanked(text[start:end])]
        shown_from = end
    return "".join(pieces) + text[shown_from:]


def _blanked(text: str) -> str:
    return re.sub(r"[^\t\n]+", "", text)


def _secret_elements(text: str) -> Iterator[tuple[int, int]]:
    """Where each starts and ends. One that is never closed takes the rest."""
    tags = TAG.finditer(text)
    for opening in filter(_is_secret, tags):
        depth = 1
        for tag in tags:
            if tag["name"].lower() == opening["name"].lower():
                depth += -1 if tag["end"] else 1
            if not depth:
                break
        yield opening.start(), len(text) if depth else tag.end()


def _is_secret(tag: re.Match[str]) -> bool:
    """Foundry shows players a secret once its GM has revealed it."""
    classes = re.findall(r"[\w-]+", " ".join(_CLASSES.findall(tag[0])).lower())
    return ("secret" in classes and "revealed" not in classes) or bool(_FOR_THE_GM.search(tag[0]))
