"""A sheet in sections, for paper, for plain text, and for a game that has no template of its own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from . import in_play
from .sheet import Line, Sheet

Style = Literal["shields", "tiles", "facts", "columns", "items", "pairs", "weapons", "prose", "story"]


@dataclass(frozen=True)
class Section:
    # A blank title carries on the section before.
    title: str
    part: str
    style: Style = "facts"


HOUSE_PART = "house"
COMPANIONS = Section("Companions", in_play.COMPANIONS_PART, "prose")

# Every sheet begins and ends with these, whatever its game.
_HEADING_PARTS = ("name", "fate")
_OPENING_SECTIONS = (Section("Not settled", "debts", "prose"),)
_CLOSING_SECTIONS = (
    Section("About the gear", in_play.GEAR_PART, "items"),
    COMPANIONS,
    Section("In play", in_play.PART),
    Section("House additions", HOUSE_PART),
    Section("The GM’s exceptions", "exceptions"),
    Section("Notes", "notes", "items"),
    Section("Story", "story", "story"),
)
# In plain text, a section in one of these styles goes on a single line.
_ONE_LINE_STYLES = ("shields", "tiles", "columns", "pairs")


def body(sheet: Sheet, layout: Sequence[Section]) -> list[tuple[Section, list[Line]]]:
    """The game's own sections that have lines: those of its layout, then one for each part that it leaves out."""
    placed = {section.part for section in (*_OPENING_SECTIONS, *layout, *_CLOSING_SECTIONS)}.union(_HEADING_PARTS)
    left_out = [Section(_title_of(part), part) for part in sheet.part if part not in placed]
    return _with_lines(sheet, [*layout, *left_out])


def laid_out(sheet: Sheet, layout: Sequence[Section]) -> list[tuple[Section, list[Line]]]:
    """Every section below the heading, with its lines."""
    return _with_lines(sheet, _OPENING_SECTIONS) + body(sheet, layout) + _with_lines(sheet, _CLOSING_SECTIONS)


def _title_of(part: str) -> str:
    return re.sub(r"[-_.]+", " ", part).strip().capitalize()


def _with_lines(sheet: Sheet, sections: Sequence[Section]) -> list[tuple[Section, list[Line]]]:
    return [(section, sheet.part[section.part]) for section in sections if section.part in sheet.part]


def as_text(sheet: Sheet, layout: Sequence[Section], game: str) -> str:
    fate = sheet.values["fate"]
    rows = [sheet.values["name"] or "Unnamed character", f"{game} · {fate}" if fate else game]
    for section, lines in laid_out(sheet, layout):
        if section.title:
            rows += ["", section.title.upper()]
        rows += _text_rows(section, lines)
    text = "\n".join(rows) + "\n"
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _text_rows(section: Section, lines: list[Line]) -> list[str]:
    if section.style == "items":
        return [f"- {item}" for line in lines for item in line.value]
    if section.style in _ONE_LINE_STYLES:
        return [", ".join(f"{line.label} {line.words}" for line in lines)]
    return [f"{line.label}: {line.words}" for line in lines]
