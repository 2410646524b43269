"""A sheet's lines in the panels of its paper, as the data that `panels.typ` sets."""

from dataclasses import dataclass, field
from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.paper import Panel, Paper
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Line, Sheet
from rulesets.engine.trackers import EMPTY, Boxes, Reading, readings
from rulesets.prose import Prose

# With more boxes than this, a row gets a few in which to write numbers instead.
_MOST_BOXES = 60


@dataclass
class PrintedRow:
    label: str
    text: str
    aside: str = ""
    # How many small boxes it has, to cross off.
    boxes: int = 0
    # It has larger boxes, in which to write each new value.
    running: bool = False
    # It has a labelled box for each of these. One that is blank is left to be written in.
    slots: list[str] = field(default_factory=list)

    @property
    def words(self) -> str:
        return "".join([self.label, self.text, self.aside, *self.slots])


@dataclass
class PrintedPanel:
    title: str
    style: str
    rows: list[PrintedRow]
    items: list[str] = field(default_factory=list)
    spare: int = 0
    ticks: bool = False
    note: str = ""
    boxes: int = 0

    @property
    def texts(self) -> list[str]:
        return self.items + [row.words for row in self.rows]

    @property
    def is_empty(self) -> bool:
        return not (self.rows or self.items or self.spare)


class PanelFiller:
    """Fills in the panels of one sheet."""

    def __init__(self, game: Game[Any], rules: Rulebook, sheet: Sheet, paper: Paper) -> None:
        self._sheet = sheet
        self._rules = rules
        self._paper = paper
        self._readings = {reading.tracker.key: reading for reading in readings(game.play.trackers, sheet)}
        self._boxes = {boxes.key: boxes for boxes in (*game.play.boxes(sheet, rules), *paper.boxes(sheet))}
        self._tracked = {key for panel in paper.panels for key in panel.tracked}.union(paper.only_if_tracked)

    def filled(self, panel: Panel) -> PrintedPanel:
        lines = [line for part in panel.parts for line in self._sheet.part.get(part, [])]
        untracked = [line for line in lines if line.key not in self._tracked]
        printed = PrintedPanel(panel.title, panel.style, rows=[], spare=panel.spare, ticks=panel.ticks, note=panel.note)
        printed.boxes = panel.boxes
        printed.rows = [self._tracked_row(line) for line in self._sheet.only(panel.tracked).lines]
        if panel.style == "items":
            printed.items = [_on_paper(str(item), line) for line in untracked for item in line.value]
        else:
            printed.rows += [self._row(line) for line in untracked]
        return printed

    def _row(self, line: Line) -> PrintedRow:
        if line.key in self._boxes:
            return _row_of_boxes(self._boxes[line.key], line)
        return PrintedRow(self._paper.label(line, self._rules), _on_paper(line.text, line), line.remarks)

    def _tracked_row(self, line: Line) -> PrintedRow:
        reading = self._readings.get(line.key)
        if reading and reading.full is not None:
            return _row_of_points(reading, reading.full)
        return PrintedRow(line.label, line.text, line.remarks, running=True)


def _on_paper(text: str, line: Line) -> str:
    return Prose().plain(text) if line.part in ("notes", "story") else text


def _row_of_points(reading: Reading, full: int) -> PrintedRow:
    """Ink cannot be rubbed out, so what is lost already is said beside the boxes and not marked in them."""
    tracker = reading.tracker
    aside = f"now {reading.value}" if reading.value != (0 if tracker.counts_up else full) else ""
    if 0 < full <= _MOST_BOXES and not (tracker.counts_up and tracker.least):
        return PrintedRow(reading.label, "" if tracker.counts_up else str(full), aside, boxes=full)
    if tracker.counts_up:
        return PrintedRow(reading.label, str(reading.value), f"at most {full}", running=True)
    return PrintedRow(reading.label, str(full), aside, running=True)


def _row_of_boxes(boxes: Boxes, line: Line) -> PrintedRow:
    ticked = len([box for box in boxes.boxes if box.ticked])
    aside = "; ".join(remark for remark in (line.remarks, f"{ticked} marked now" if ticked else "") if remark)
    if any(box.text for box in boxes.boxes):
        return PrintedRow(boxes.label, "", aside, slots=["" if box.text == EMPTY else box.text for box in boxes.boxes])
    return PrintedRow(boxes.label, "", aside, boxes=min(len(boxes.boxes), _MOST_BOXES))
