"""How a game's sheet is arranged on paper: panels, in columns, in bands, on the front and back of one leaf."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from .layout import Style
from .rulebook import Rulebook
from .sheet import Line, Sheet
from .trackers import Boxes

# The type and ornament, as `printing/typst/looks.typ` has them.
Look = Literal[
    "plain",
    "manuscript",
    "heraldic",
    "saga",
    "hexmap",
    "voyage",
    "thicket",
    "hedgerow",
    "iron",
    "spotlight",
    "gaslight",
    "dossier",
    "dragon",
]


def look_named(name: str) -> Look:
    """That which goes with a look on screen."""
    return next((look for look in get_args(Look) if look == name), "plain")


@dataclass(frozen=True)
class Panel:
    """Some of a sheet's lines under a heading. It is left out if it has neither lines nor spare ones."""

    title: str
    # The parts of the sheet that it holds.
    parts: Sequence[str] = ()
    style: Style = "facts"
    # The keys of lines that change in play, which it draws with boxes for a pencil.
    tracked: Sequence[str] = ()
    # How many empty lines it has at least. The last panel of a side's column is ruled down to the foot of the page.
    spare: int = 0
    # Each line has a box to tick.
    ticks: bool = False
    # A blank sheet lists every line that a character might have here, and not only those that all have.
    lists_all: bool = False
    # A few words below its lines, such as a key to their marks.
    note: str = ""
    # How many boxes each of its items and spare lines has.
    boxes: int = 0


# A band runs across the page, and holds columns of equal width. A column holds panels, one below another.
Column = Sequence[Panel]
Band = Sequence[Column]

STORY = Panel("Story", ["story"], "story", spare=5)
NOTES = Panel("Notes", ["notes"], "items", spare=4)
GEAR = Panel("Gear", ["gear"], "items", spare=6)


def across(panel: Panel) -> Band:
    return [[panel]]


@dataclass(frozen=True)
class Paper:
    """A part that no panel holds is put on the back, above its last band."""

    look: Look
    front: Sequence[Band]
    back: Sequence[Band]
    # Lines to draw as boxes, besides those that can be ticked in play.
    boxes: Callable[[Sheet], Iterable[Boxes]] = lambda sheet: ()
    # A line's label on paper, where there may be room for a longer one.
    label: Callable[[Line, Rulebook], str] = lambda line, rules: line.label
    # Its value on paper, where no tap can show more.
    text: Callable[[Line], str] = lambda line: line.text
    # The keys of lines that are left off unless a panel tracks them.
    only_if_tracked: Sequence[str] = ()

    @property
    def panels(self) -> list[Panel]:
        return [panel for band in (*self.front, *self.back) for column in band for panel in column]
