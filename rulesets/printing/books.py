"""A family tree and a chronicle, as `typst/book.typ` sets them."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Poster:
    title: str
    caption: str
    svg: str
    # The SVG's, in pixels.
    width: int
    height: int
    # An SVG of each kind of line, with its meaning.
    key: Sequence[tuple[str, str]]
    notes: list[str]


@dataclass(frozen=True)
class Chapter:
    heading: str
    caption: str
    # Each one's kind, whom it befell, and the words that follow their name.
    events: list[tuple[str, str, str]]
    # Each one's title, which may be blank, and its text.
    recaps: list[tuple[str, str]]


@dataclass(frozen=True)
class Book:
    title: str
    caption: str
    chapters: list[Chapter]
    # Each character's name, years and player.
    cast: list[tuple[str, str, str]]
    note: str = ""
