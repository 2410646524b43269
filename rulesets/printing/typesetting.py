"""Running Typst on `document.typ`. Text reaches it as JSON and never as markup."""

import json
import time
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import typst

from rulesets.memory import heavy_work

from .pages import Page
from .summary import Summary

_FOLDER = Path(__file__).parent
# Typst's binding drops what it has cached once this many compilations have not used it.
_COMPILATIONS_TO_FORGET = 11
# A picture is six inches wide.
_PIXELS_AN_INCH = 240


@dataclass(frozen=True)
class Document:
    """The data that `document.typ` reads."""

    # Typst's name for the size of the paper.
    paper: str
    # Heads every page.
    mark: str
    title: str = "Kinroll"
    sheets: list[Page] = field(default_factory=list)
    summary: Summary | None = None
    # An SVG.
    drawing: str = ""
    # The drawing is all that there is, with no paper around it.
    as_picture: bool = False
    # Stands at the head of the first page.
    notice: str = ""

    @property
    def texts(self) -> list[str]:
        on_sheets = [text for page in self.sheets for text in (page.name, page.caption, *page.texts)]
        return [*on_sheets, *(self.summary.texts if self.summary else []), self.drawing]


def typeset(document: Document) -> bytes:
    """The document as a PDF, with a box in place of each character that no font has."""
    return _compile(document, pdf_standards=[])


def typeset_strictly(document: Document) -> bytes | None:
    """The document as a PDF, or None if it has a character that no font has."""
    try:
        # PDF/A forbids a missing glyph, which Typst otherwise does not report.
        return _compile(document, pdf_standards=["a-2b"])
    except typst.TypstError:
        return None


def picture_of(svg: str) -> bytes:
    """A drawing as a PNG, in Kinroll's own type."""
    return _compile(Document("a4", mark="", drawing=svg, as_picture=True), format="png", ppi=_PIXELS_AN_INCH)


# The turn also keeps threads from using the one compiler at once.
@heavy_work()
def _compile(document: Document, **options: Any) -> bytes:
    inputs = {"document": json.dumps(document, default=_as_json)}
    try:
        output = _compiler().compile(sys_inputs=inputs, pdf_tags=False, timestamp=int(time.time()), **options)
    finally:
        _empty_caches()
    return bytes(output)


def _as_json(value: object) -> object:
    return list(value) if isinstance(value, bytes) else vars(value)


def _empty_caches() -> None:
    """Make Typst forget the last document. It has no call for that, but a blank page takes under a millisecond."""
    for _ in range(_COMPILATIONS_TO_FORGET):
        _blank_compiler().compile(input=b"", format="svg")


@cache
def _blank_compiler() -> Any:
    no_fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    return typst.Compiler(root=_FOLDER, font_paths=no_fonts)


@cache
def _compiler() -> Any:
    """The compiler, which is made once because making it reads every font on the computer."""
    fonts = typst.Fonts(include_embedded_fonts=False, font_paths=[_FOLDER / "fonts"])
    return typst.Compiler(_FOLDER / "typst" / "document.typ", root=_FOLDER, font_paths=fonts)
