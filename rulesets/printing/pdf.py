"""Printing sheets to one PDF, with a notice of any text that no font can show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from .pages import Printable, page
from .typesetting import Document, typeset, typeset_strictly

# Typst's name for each size of paper.
PAPERS = {"a4": "a4", "letter": "us-letter"}
_LONGEST_SPELLED_NAME = 120


@dataclass
class Printed:
    pdf: bytes
    # Says which names no font here can print, if any.
    notice: str = ""


def print_sheets(
    sheets: Sequence[Printable], paper: str = "a4", mark: str = "", on_progress: Callable[[int], None] | None = None
) -> Printed:
    """Print the sheets, each from a new page. `mark` heads every page, as for a GM's copy."""
    document = Document(PAPERS[paper], mark, [page(printable) for printable in sheets])
    if pdf := typeset_strictly(document):
        return Printed(pdf)
    names = [printable.sheet.values["name"] for printable in sheets]
    unprintable_names = [name for name in names if not _can_print(name, document.paper)]
    notice = _notice(unprintable_names)
    pdf = typeset(replace(document, notice=notice))
    return Printed(pdf, notice)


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
