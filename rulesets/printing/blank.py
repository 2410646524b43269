"""A game's sheet with its labels and no values. The labels are found by looking at a sample of characters."""

from dataclasses import replace
from random import Random
from statistics import median_low
from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.paper import Panel
from rulesets.engine.replay import generate
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience

from .pages import Page, sides
from .panels import PanelFiller, PrintedPanel, PrintedRow
from .plain import paper_for

_SAMPLE = 40
# In these styles the labels are a character's own.
_UNLABELLED_STYLES = ("prose", "story", "weapons")
# A panel gets a spare line for each that was left off it, up to this many.
_MOST_LINES_ADDED = 4


def blank_pages(game: Game[Any], rules: Rulebook, caption: str) -> list[Page]:
    rng = Random(0)
    characters = [generate(game, rules, rng) for _ in range(_SAMPLE)]
    sheets = [character.sheet.seen_by(Audience.OWNER) for character in characters]
    paper = paper_for(game, max(sheets, key=lambda sheet: len(sheet.part)))
    fillers = [PanelFiller(game, rules, sheet, paper) for sheet in sheets]

    def blank(panel: Panel) -> PrintedPanel:
        return _blank_panel(panel, [filler.filled(panel) for filler in fillers])

    return sides(paper, blank, name="", game=game.title, caption=caption)


def _blank_panel(panel: Panel, samples: list[PrintedPanel]) -> PrintedPanel:
    fullest = max(samples, key=lambda sample: len(sample.rows))
    rows = [] if panel.style in _UNLABELLED_STYLES else _blank_rows(panel, samples, fullest)
    left_off = max(0, len(fullest.rows) - len(rows)) + max(len(sample.items) for sample in samples)
    return replace(fullest, rows=rows, items=[], spare=panel.spare + min(left_off, _MOST_LINES_ADDED))


def _blank_rows(panel: Panel, samples: list[PrintedPanel], fullest: PrintedPanel) -> list[PrintedRow]:
    by_label: dict[str, list[PrintedRow]] = {row.label: [] for row in fullest.rows}
    for sample in samples:
        for row in sample.rows:
            by_label.setdefault(row.label, []).append(row)
    if not panel.lists_all:
        return [_blank_row(rows) for rows in by_label.values() if len(rows) == len(samples)]
    # The sheet's own order is known only if one character has them all.
    labels = list(by_label) if len(by_label) == len(fullest.rows) else sorted(by_label)
    return [_blank_row(by_label[label]) for label in labels]


def _blank_row(rows: list[PrintedRow]) -> PrintedRow:
    """One row in place of the same row on many sheets. It has boxes enough for any of them."""
    first = rows[0]
    is_always_said = all(row.aside == first.aside for row in rows)
    return PrintedRow(
        label=first.label,
        text="",
        aside=first.aside if is_always_said else "",
        boxes=max(row.boxes for row in rows),
        running=all(row.running for row in rows),
        slots=[""] * median_low(len(row.slots) for row in rows),
    )
