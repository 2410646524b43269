"""A character's sheet as the sides of paper that `typst/sheet.typ` sets."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.paper import Band, Panel, Paper, across
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet

from .panels import PanelFiller, PrintedPanel
from .plain import paper_for

# No side with more characters than this could fit on a page, so it is not measured.
_MOST_ON_A_PAGE = 12_000
# A longer story would run down one column and leave the other empty.
_MOST_STORY_IN_A_COLUMN = 1_200


@dataclass
class Printable:
    game: Game[Any]
    sheet: Sheet
    caption: str = ""
    portrait: bytes = b""
    # Those that the sheet was made under, if they are not the game's own.
    rules: Rulebook | None = None
    # An SVG of the QR code by which a guest takes it.
    code: str = ""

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
    code: str = ""
    might_fit: bool = True

    def __post_init__(self) -> None:
        self.might_fit = sum(len(text) for text in self.texts) <= _MOST_ON_A_PAGE

    @property
    def panels(self) -> list[PrintedPanel]:
        return [panel for band in self.bands for column in band for panel in column]

    @property
    def texts(self) -> list[str]:
        return [text for panel in self.panels for text in panel.texts]


def pages(printable: Printable) -> list[Page]:
    """One character's front and back."""
    game = printable.game
    paper = paper_for(game, printable.sheet)
    if sum(len(line.text) for line in printable.sheet.part.get("story", [])) > _MOST_STORY_IN_A_COLUMN:
        paper = _with_the_story_across(paper)
    sheet = Sheet(tuple(replace(line, text=paper.text(line)) for line in printable.sheet.lines))
    filler = PanelFiller(game, printable.rules or game.rulebook, sheet, paper)
    caption = " · ".join(part for part in (printable.caption, printable.sheet.values["fate"]) if part)
    front, back = sides(paper, filler.filled, printable.name, game.title, caption)
    front.portrait, front.code = printable.portrait, printable.code
    return [front, back]


def _with_the_story_across(paper: Paper) -> Paper:
    def without_it(bands: Sequence[Band]) -> list[Band]:
        return [[[panel for panel in column if panel.style != "story"] for column in band] for band in bands]

    story = [across(panel) for panel in paper.panels if panel.style == "story"]
    return replace(paper, front=without_it(paper.front), back=[*without_it(paper.back), *story])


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


def cropped(portrait: bytes, size: tuple[int, int]) -> bytes:
    # Few requests need Pillow, so a server does not start with it.
    from PIL import Image, ImageOps

    picture = ImageOps.fit(Image.open(io.BytesIO(portrait)), size)
    jpeg = io.BytesIO()
    picture.convert("RGB").save(jpeg, "JPEG", quality=80, optimize=True)
    return jpeg.getvalue()
