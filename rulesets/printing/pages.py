"""A character's sheet as the sides of paper that `typst/sheet.typ` sets."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from PIL import Image, ImageOps

from rulesets.engine.game import Game
from rulesets.engine.paper import Band, Panel, Paper
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet

from .batches import in_runs
from .panels import PanelFiller, PrintedPanel
from .plain import paper_for

# Typst holds all of a side in memory, so a list with more characters than this carries on in a further one.
_LONGEST_LIST = 50_000
# No side with more characters than this could fit on a page, so it is not measured.
_MOST_ON_A_PAGE = 12_000

# The portrait in `typst/sheet.typ` has this shape. It is printed at 150 pixels an inch.
_PORTRAIT_FRAME = (189, 219)


@dataclass
class Printable:
    game: Game[Any]
    sheet: Sheet
    caption: str = ""
    portrait: bytes = b""
    # Those that the sheet was made under, if they are not the game's own.
    rules: Rulebook | None = None

    @property
    def name(self) -> str:
        return str(self.sheet.values["name"] or "Unnamed character")


@dataclass
class Page:
    """One side. If it is too full, it runs over as many pages as it needs."""

    # Blank on a blank sheet.
    name: str
    game: str
    caption: str
    look: str
    # Bands, each of columns, each of panels.
    bands: list[list[list[PrintedPanel]]]
    is_front: bool = False
    portrait: bytes = b""
    might_fit: bool = True

    def __post_init__(self) -> None:
        self.might_fit = self.text_length <= _MOST_ON_A_PAGE

    @property
    def panels(self) -> list[PrintedPanel]:
        return [panel for band in self.bands for column in band for panel in column]

    @property
    def texts(self) -> list[str]:
        return [text for panel in self.panels for text in panel.texts]

    @property
    def text_length(self) -> int:
        return sum(len(text) for text in self.texts)


def pages(printable: Printable) -> list[Page]:
    """One character's front and back, and then whatever a very long list needs."""
    game = printable.game
    paper = paper_for(game, printable.sheet)
    filler = PanelFiller(game, printable.rules or game.rulebook, printable.sheet, paper)
    overflow: list[PrintedPanel] = []

    def filled(panel: Panel) -> PrintedPanel:
        first, *rest = _cut_to_length(filler.filled(panel))
        overflow.extend(rest)
        return first

    caption = " · ".join(part for part in (printable.caption, printable.sheet.values["fate"]) if part)
    front, back = sides(paper, filled, printable.name, game.title, caption)
    front.portrait = printable.portrait
    further = [replace(back, caption="Continued", bands=[[[panel]]]) for panel in overflow]
    return [front, back, *further]


def sides(paper: Paper, filled: Callable[[Panel], PrintedPanel], name: str, game: str, caption: str) -> list[Page]:
    front = Page(name, game, caption, paper.look, list(_bands(paper.front, filled)), is_front=True)
    back = Page(name, game, "", paper.look, list(_bands(paper.back, filled)))
    return [front, back]


def _bands(bands: Sequence[Band], filled: Callable[[Panel], PrintedPanel]) -> Iterator[list[list[PrintedPanel]]]:
    """The bands, without any panel, column or band that has nothing to show."""
    for band in bands:
        columns = [[panel for panel in map(filled, column) if not panel.is_empty] for column in band]
        if any(columns):
            yield [column for column in columns if column]


def _cut_to_length(panel: PrintedPanel) -> list[PrintedPanel]:
    return [replace(panel, items=items) for items in in_runs(panel.items, len, _LONGEST_LIST)]


def with_small_portrait(printable: Printable) -> Printable:
    """The same sheet, with its portrait cropped to its frame and made small."""
    if not printable.portrait:
        return printable
    return replace(printable, portrait=cropped(printable.portrait, _PORTRAIT_FRAME))


def cropped(portrait: bytes, size: tuple[int, int]) -> bytes:
    picture = ImageOps.fit(Image.open(io.BytesIO(portrait)), size)
    jpeg = io.BytesIO()
    picture.convert("RGB").save(jpeg, "JPEG", quality=80, optimize=True)
    return jpeg.getvalue()
