"""Printing to one PDF, with a notice of any text that no font can show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet

from .blank import blank_pages
from .books import Book, Poster
from .pages import Printable, pages
from .plain import paper_for
from .summary import summary_of
from .typesetting import Document, typeset, typeset_strictly

# Typst's name for each size of paper.
PAPERS = {"a4": "a4", "letter": "us-letter"}

_NO_FONT = (
    "No font on this server can print some of this text, so boxes stand in its place until its admin installs one, "
    "such as Noto (on Debian or Ubuntu: fonts-noto-core, fonts-noto-cjk or fonts-noto-color-emoji)."
)


@dataclass
class Printed:
    pdf: bytes
    # Blank unless some of the text has no font here.
    notice: str = ""


def print_sheets(sheets: Sequence[Printable], paper: str = "a4", mark: str = "") -> Printed:
    """Print the sheets, each from a new page. `mark` heads every page, as for a GM's copy."""
    title = ", ".join(printable.name for printable in sheets)
    all_pages = [page for printable in sheets for page in pages(printable)]
    return _print(Document(PAPERS[paper], mark, title=title or "Kinroll", sheets=all_pages))


def print_blank(game: Game[Any], rules: Rulebook, paper: str = "a4", caption: str = "") -> Printed:
    """A sheet to fill in by hand, with the labels of these rules."""
    sheets = blank_pages(game, rules, caption)
    return _print(Document(PAPERS[paper], mark="", title=f"{game.title}: a blank sheet", sheets=sheets))


def print_summary(party: Sequence[Printable], title: str, paper: str = "a4", mark: str = "") -> Printed:
    return _print(Document(PAPERS[paper], mark, title=title, summary=summary_of(party, title)))


def print_drawing(svg: str, title: str, paper: str = "a4") -> Printed:
    """A drawing, as large as one page allows."""
    return _print(Document(PAPERS[paper], mark="", title=title, drawing=svg))


def print_poster(poster: Poster, look: str, paper: str = "a4") -> Printed:
    """On one page and, if it is too small to read there, again on several. `paper` can also be "a2"."""
    return _print(Document(PAPERS.get(paper, paper), mark="", title=poster.title, poster=poster, look=look))


def print_book(book: Book, poster: Poster | None, sheets: Sequence[Printable], look: str, paper: str = "a4") -> Printed:
    all_pages = [page for printable in sheets for page in pages(printable)]
    return _print(Document(PAPERS[paper], "", book.title, all_pages, book=book, poster=poster, look=look))


def look_on_paper(game: Game[Any]) -> str:
    return paper_for(game, Sheet(())).look


def _print(document: Document) -> Printed:
    if pdf := typeset_strictly(document):
        return Printed(pdf)
    return Printed(typeset(replace(document, notice=_NO_FONT)), _NO_FONT)
