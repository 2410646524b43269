"""Printing sheets to one PDF, with a notice of any text that no font can show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from .batches import in_runs, joined
from .pages import Page, Printable, pages
from .typesetting import Document, typeset, typeset_strictly

# Typst's name for each size of paper.
PAPERS = {"a4": "a4", "letter": "us-letter"}
_LONGEST_SPELLED_NAME = 120

# Roughly what Typst needs, in bytes of memory.
_COST_OF_A_PAGE = 1_500_000
_COST_OF_A_LETTER = 300
_COST_OF_A_PORTRAIT_BYTE = 100
# For one batch. Each embeds its own fonts, so smaller batches would make a larger PDF.
_MOST_COST = 40_000_000


@dataclass
class Printed:
    pdf: bytes
    # Says which names no font here can print, if any.
    notice: str = ""


def print_sheets(
    sheets: Sequence[Printable], paper: str = "a4", mark: str = "", on_progress: Callable[[int], None] | None = None
) -> Printed:
    """Print the sheets, each from a new page. `mark` heads every page, as for a GM's copy.

    `on_progress` is called now and then with the number of sheets done.
    """
    title = ", ".join(printable.name for printable in sheets)
    blank = Document(PAPERS[paper], mark, title=title or "Kinroll")
    all_pages = [page for printable in sheets for page in pages(printable)]
    documents = [replace(blank, sheets=batch) for batch in in_runs(all_pages, _cost, _MOST_COST)]
    pdfs = []
    faulty_documents = []
    done = 0
    for document in documents:
        pdf = typeset_strictly(document)
        if pdf is None:
            faulty_documents.append(document)
            pdf = typeset(document)
        pdfs.append(pdf)
        done += len(_names_in(document))
        if on_progress:
            on_progress(done)

    notice = ""
    if faulty_documents:
        names = [name for document in faulty_documents for name in _names_in(document)]
        notice = _notice([name for name in names if not _can_print(name, blank.paper)])
        pdfs[0] = typeset(replace(documents[0], notice=notice))
    return Printed(joined(pdfs), notice)


def _cost(page: Page) -> int:
    return _COST_OF_A_PAGE + page.text_length * _COST_OF_A_LETTER + len(page.portrait) * _COST_OF_A_PORTRAIT_BYTE


def _names_in(document: Document) -> list[str]:
    """The names of the characters whose sheets begin in it."""
    return [page.name for page in document.sheets if not page.continued]


def _can_print(text: str, paper: str) -> bool:
    """Whether the fonts have every character of the text, found by printing a page with nothing else on it."""
    return typeset_strictly(Document(paper, mark=text)) is not None


def _notice(unprintable_names: list[str]) -> str:
    if unprintable_names:
        unprintable = " and ".join(f"the name {_spelled_out(name)}" for name in unprintable_names)
    else:
        unprintable = "some of this text"
    return f"No font on this server can print {unprintable}. Boxes stand in its place."


def _spelled_out(name: str) -> str:
    """The name in ASCII, with Unicode's name for each other character."""
    return name.encode("ascii", "namereplace").decode()[:_LONGEST_SPELLED_NAME]
