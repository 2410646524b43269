"""Printing to one PDF, with a notice of any text that no font can show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.rulebook import Rulebook

from .batches import in_runs, joined
from .blank import blank_pages
from .pages import Page, Printable, pages
from .scripts import missing_scripts_notice
from .summary import summary_of
from .typesetting import Document, typeset, typeset_strictly

# Typst's name for each size of paper.
PAPERS = {"a4": "a4", "letter": "us-letter"}

# Roughly what Typst needs, in bytes of memory.
_COST_OF_A_PAGE = 15_000_000
_COST_OF_A_LETTER = 750
_COST_OF_A_PORTRAIT_BYTE = 250
# For one batch. Each embeds its own fonts, so smaller batches would make a larger PDF.
_MOST_COST = 100_000_000


@dataclass
class Printed:
    pdf: bytes
    # Says which scripts no font here can print, if any.
    notice: str = ""


def print_sheets(
    sheets: Sequence[Printable], paper: str = "a4", mark: str = "", on_progress: Callable[[int], None] | None = None
) -> Printed:
    """Print the sheets, each from a new page. `mark` heads every page, as for a GM's copy.

    `on_progress` is called now and then with the number of sheets done.
    """
    title = ", ".join(printable.name for printable in sheets)
    empty = Document(PAPERS[paper], mark, title=title or "Kinroll")
    all_pages = [page for printable in sheets for page in pages(printable)]
    documents = [replace(empty, sheets=batch) for batch in in_runs(all_pages, _cost, _MOST_COST)]
    return _print(documents, on_progress)


def print_blank(game: Game[Any], rules: Rulebook, paper: str = "a4", caption: str = "") -> Printed:
    """A sheet to fill in by hand, with the labels of these rules."""
    sheets = blank_pages(game, rules, caption)
    return _print([Document(PAPERS[paper], mark="", title=f"{game.title}: a blank sheet", sheets=sheets)])


def print_summary(party: Sequence[Printable], title: str, paper: str = "a4", mark: str = "") -> Printed:
    return _print([Document(PAPERS[paper], mark, title=title, summary=summary_of(party, title))])


def print_drawing(svg: str, title: str, paper: str = "a4") -> Printed:
    """A drawing, as large as one page allows."""
    return _print([Document(PAPERS[paper], mark="", title=title, drawing=svg)])


def _print(documents: list[Document], on_progress: Callable[[int], None] | None = None) -> Printed:
    pdfs = []
    faulty_documents = []
    done = 0
    for document in documents:
        pdf = typeset_strictly(document)
        if pdf is None:
            faulty_documents.append(document)
            pdf = typeset(document)
        pdfs.append(pdf)
        done += len([page for page in document.sheets if page.is_front])
        if on_progress:
            on_progress(done)

    notice = ""
    if faulty_documents:
        texts = [text for document in faulty_documents for text in document.texts]
        notice = missing_scripts_notice(texts, partial(_can_print, paper=documents[0].paper))
        pdfs[0] = typeset(replace(documents[0], notice=notice))
    return Printed(joined(pdfs), notice)


def _cost(page: Page) -> int:
    return _COST_OF_A_PAGE + page.text_length * _COST_OF_A_LETTER + len(page.portrait) * _COST_OF_A_PORTRAIT_BYTE


def _can_print(text: str, paper: str) -> bool:
    """Whether the fonts have every character of the text, found by printing a page with nothing else on it."""
    return typeset_strictly(Document(paper, mark=text)) is not None
