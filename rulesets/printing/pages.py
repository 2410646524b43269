"""Arranging a sheet's sections on the page, as the data that `sheet.typ` sets."""

from dataclasses import dataclass
from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.layout import Section, laid_out
from rulesets.engine.sheet import Line, Sheet

# Sections in these styles run across the page, above and below the two columns.
_TOP_STYLES = ("shields", "tiles", "weapons")
_BOTTOM_STYLES = ("story",)

# Heights are estimates, counted in ruled rows.
_TITLE_HEIGHT = 2
_CHARACTERS_PER_ROW = 55
# How many rows fit in the height of a ruled one, for the styles in which that is not one.
_DENSITY = {"columns": 2, "pairs": 2, "prose": 0.7}
# Of two cuts that are equally even, this chooses the one with the longer left column.
_LEFT_BIAS = 0.1

# A short sheet is set larger, to be read across a table.
_SHORT_SHEET_HEIGHT = 70
_LARGE_POINT_SIZE = 12
_USUAL_POINT_SIZE = 10


@dataclass
class Printable:
    game: Game[Any]
    sheet: Sheet
    caption: str = ""
    portrait: bytes = b""


@dataclass
class _PrintedLine:
    label: str
    text: str
    aside: str


@dataclass
class _PrintedSection:
    title: str
    style: str
    lines: list[_PrintedLine]
    items: list[str]

    @property
    def height(self) -> float:
        texts = self.items or [line.label + line.text + line.aside for line in self.lines]
        rows = sum(1 + len(text) // _CHARACTERS_PER_ROW for text in texts)
        return _TITLE_HEIGHT + rows / _DENSITY.get(self.style, 1)


def page(printable: Printable) -> dict[str, Any]:
    """What `sheet.typ` needs to set one character's sheet."""
    sheet = printable.sheet
    sections = [_printed_section(section, lines) for section, lines in laid_out(sheet, printable.game.layout)]
    middle = [section for section in sections if section.style not in _TOP_STYLES + _BOTTOM_STYLES]
    left, right = _two_columns(middle)
    caption_parts = [printable.game.title, printable.caption, sheet.values["fate"]]
    is_short = _height(middle) < _SHORT_SHEET_HEIGHT
    return {
        "name": sheet.values["name"] or "Unnamed character",
        "caption": " · ".join(part for part in caption_parts if part),
        "size": _LARGE_POINT_SIZE if is_short else _USUAL_POINT_SIZE,
        "portrait": list(printable.portrait),
        "top": [section for section in sections if section.style in _TOP_STYLES],
        "left": left,
        "right": right,
        "bottom": [section for section in sections if section.style in _BOTTOM_STYLES],
    }


def _printed_section(section: Section, lines: list[Line]) -> _PrintedSection:
    printed_lines = [_PrintedLine(line.label, line.text, line.remarks) for line in lines]
    items = []
    if section.style == "items":
        items = [str(item) for line in lines for item in line.value]
    return _PrintedSection(section.title, section.style, printed_lines, items)


def _height(sections: list[_PrintedSection]) -> float:
    return sum(section.height for section in sections)


def _two_columns(sections: list[_PrintedSection]) -> tuple[list[_PrintedSection], list[_PrintedSection]]:
    """Cut the sections into two columns of about the same height. Typst itself would fill one before the next."""

    def unevenness(cut: int) -> float:
        return abs(_height(sections[:cut]) - _height(sections[cut:]) - _LEFT_BIAS)

    # An untitled section carries on the one before, so no cut comes between them.
    cuts = [position for position, section in enumerate(sections) if section.title]
    cuts.append(len(sections))
    best_cut = min(cuts, key=unevenness)
    return sections[:best_cut], sections[best_cut:]
