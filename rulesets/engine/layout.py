"""A sheet in sections, for paper and for plain text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from .sheet import Line, Sheet

Style = Literal["shields", "tiles", "facts", "columns", "items", "pairs", "weapons", "prose", "story"]


@dataclass(frozen=True)
class Section:
    # A blank title carries on the section before.
    title: str
    part: str
    style: Style = "facts"


_LAST = (
    Section("The GM’s exceptions", "exceptions"),
    Section("Notes", "notes", "items"),
    Section("Story", "story", "story"),
)


def laid_out(sheet: Sheet, layout: Sequence[Section]) -> list[tuple[Section, list[Line]]]:
    placed = {"name", "fate", *(section.part for section in (*layout, *_LAST))}
    rest = [Section(part.capitalize(), part) for part in sheet.part if part not in placed]
    return [(section, sheet.part[section.part]) for section in (*layout, *rest, *_LAST) if section.part in sheet.part]


def as_text(sheet: Sheet, layout: Sequence[Section], game: str) -> str:
    out = [sheet.values["name"] or "Unnamed character", " · ".join(filter(None, [game, sheet.values["fate"]]))]
    for section, lines in laid_out(sheet, layout):
        out += ["", section.title.upper()] if section.title else []
        if section.style == "items":
            out += [f"- {item}" for line in lines for item in line.value]
        elif section.style in ("shields", "tiles", "columns", "pairs"):
            out.append(", ".join(f"{line.label} {line.words}" for line in lines))
        else:
            out += [f"{line.label}: {line.words}" for line in lines]
    return "\n".join(out).replace("\xa0", " ") + "\n"
