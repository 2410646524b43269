"""A game file's design for its printed sheet."""

from collections.abc import Iterator, Sequence

from rulesets.engine.layout import COMPANIONS, Section
from rulesets.engine.paper import NOTES, STORY, Band, Panel, Paper, look_named

from . import schema


def paper_of(file: schema.GameFile, layout: Sequence[Section]) -> Paper | None:
    if not file.paper:
        return None
    sections = {section.title: section for section in (COMPANIONS, *reversed(layout))}
    front, back = ([*_bands(side, sections)] for side in (file.paper.front, file.paper.back))
    return Paper(look_named(file.look), front, [*back, [[STORY], [NOTES]]], only_if_tracked=list(file.trackers))


def _bands(side: Sequence[schema.Band], sections: dict[str, Section]) -> Iterator[Band]:
    for band in side:
        for columns in ([band.across], [band.left, band.right]):
            if any(columns):
                yield [[_panel(written, sections.get(written.section)) for written in column] for column in columns]


def _panel(written: schema.Panel, section: Section | None) -> Panel:
    """A player's copy of the game lacks any section that has only the GM's lines."""
    parts, style = ([section.part], section.style) if section else ([], "facts")
    title = written.title or written.section
    ticks = bool(written.boxes) and style != "items"
    return Panel(title, parts, style, written.tracked, written.spare, ticks, boxes=written.boxes, note=written.note)
