"""The headings that mean something."""

import re
from collections.abc import Collection

from rulesets.engine.words import fold

from .marks import unguarded

# The headings that mark each part of a row, the likeliest first.
ROLES = {
    "low": ("from", "low", "min"),
    "high": ("to", "high", "max"),
    "range": ("roll", "range", "dice", "die", "d%", "number", "no", "#"),
    "text": ("result", "text", "name", "label", "entry", "item"),
}
# An export has each row's key under this heading, so that an import knows a row whose text has changed.
KEY_HEADING = "key"
FULL_TEXT_HEADING = "Full text"
# These have no part of their own, but show that a line holds headings.
COMMON_HEADINGS = frozenset({"description", "effect", "note", "notes", "cost", "price", "type", "weight", "value"})
LINES_SEARCHED_FOR_HEADINGS = 20
_NAMES_DICE = re.compile(r"\b\d*[dw](?:\d+\b|%)|\b(?:roll|range|dice|die)\b")


def heading(cell: str) -> str:
    """A heading in the folded form in which headings are compared."""
    words = unguarded(cell).replace("_", " ")
    return fold(words).rstrip(".:")


def names_dice(cell: str) -> bool:
    """Whether it says something like `d20`, `Roll` or `dice: 2d6`."""
    return bool(_NAMES_DICE.search(heading(cell)))


def names_table(cell: str, title: str) -> bool:
    """Whether it is the table's title, or that of one of its rows, as `Skill` is for `Skills`."""
    return bool(title) and heading(cell).removesuffix("s") == heading(title).removesuffix("s")


def familiar_headings(known: Collection[str], *, ranged: bool) -> set[str]:
    """The folded headings that mean something in a table whose own columns are headed `known`."""
    familiar = {*known, KEY_HEADING, *ROLES["text"]}
    if ranged:
        familiar.update(ROLES["low"], ROLES["high"], ROLES["range"])
    return familiar


def are_an_exports(cells: list[str]) -> bool:
    starts_right = cells[:1] == ["Name"] or cells[:2] == ["From", "To"]
    return starts_right and cells[-1] == "Key"
