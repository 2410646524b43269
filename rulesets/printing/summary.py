"""The party on one page for its GM, as the data that `summary.typ` sets."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten

from rulesets.engine.paper import Panel, look_named
from rulesets.engine.sheet import Line

from .pages import Printable
from .panels import PanelFiller, PrintedRow
from .plain import paper_for

_LONGEST_CELL = 90


@dataclass
class Member:
    name: str
    caption: str
    # The text of each of the summary's columns.
    cells: list[str]
    # The scores that the columns leave out.
    scores: list[PrintedRow]
    trackers: list[PrintedRow]


@dataclass
class Summary:
    title: str
    game: str
    look: str
    headings: list[str]
    members: list[Member]


def summary_of(party: Sequence[Printable], title: str) -> Summary:
    """The party must have at least one character."""
    game = party[0].game
    lines = {key: line for printable in party for key, line in printable.sheet.only(game.card).line.items()}
    headings = {key: lines[key].label for key in game.card if key in lines}
    members = [_member(printable, list(headings)) for printable in party]
    look = game.paper.look if game.paper else look_named(game.look)
    return Summary(title, game.title, look, list(headings.values()), members)


def _cell(line: Line | None) -> str:
    return shorten(line.text, _LONGEST_CELL, placeholder="…") if line else ""


def _member(printable: Printable, columns: list[str]) -> Member:
    game = printable.game
    sheet = printable.sheet
    paper = paper_for(game, sheet)
    rules = printable.rules or game.rulebook
    filler = PanelFiller(game, rules, sheet, paper)
    score_parts = [part for panel in paper.panels if panel.style == "shields" for part in panel.parts]
    scores = [line for part in score_parts for line in sheet.part.get(part, []) if line.key not in columns]
    pinned = filler.filled(Panel("", tracked=[tracker.key for tracker in game.play.trackers if tracker.pinned]))
    ticked_in_play = [
        row for panel in paper.panels if not panel.tracked for row in filler.filled(panel).rows if row.boxes
    ]
    return Member(
        name=printable.name,
        caption=printable.caption,
        cells=[_cell(sheet.line.get(key)) for key in columns],
        scores=[PrintedRow(paper.label(line, rules), line.text) for line in scores],
        trackers=pinned.rows + ticked_in_play,
    )
