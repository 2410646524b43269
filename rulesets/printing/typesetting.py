"""Running Typst on `document.typ`. Text reaches it as JSON and never as markup.

Typst keeps tens of megabytes once it has run, so each document is set by a process of its own.
"""

import base64
import json
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulesets.memory import heavy_work

from .books import Book, Poster
from .pages import Page
from .summary import Summary

_TYPESETTER = Path(__file__).with_name("typesetter.py")
_REFUSED = 3
_MOST_SECONDS = 120
# A picture is six inches wide.
_PIXELS_AN_INCH = 240


class _NotSet(RuntimeError):
    """Typst refused the document."""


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
    book: Book | None = None
    poster: Poster | None = None
    # That of the book and the poster.
    look: str = ""
    # Stands at the head of the first page.
    notice: str = ""


def typeset(document: Document) -> bytes:
    """The document as a PDF, with a box in place of each character that no font has."""
    return _compile(document, pdf_standards=[])


def typeset_strictly(document: Document) -> bytes | None:
    """The document as a PDF, or None if it has a character that no font has."""
    try:
        # PDF/A forbids a missing glyph, which Typst otherwise does not report.
        return _compile(document, pdf_standards=["a-2b"])
    except _NotSet:
        return None


def picture_of(svg: str) -> bytes:
    """A drawing as a PNG, in Kinroll's own type."""
    return _compile(Document("a4", mark="", drawing=svg, as_picture=True), format="png", ppi=_PIXELS_AN_INCH)


@heavy_work()
def _compile(document: Document, **options: Any) -> bytes:
    options["timestamp"] = int(time.time())
    # -P keeps the script's own folder out of its path, where `typst` is the templates.
    command = [sys.executable, "-P", str(_TYPESETTER), json.dumps(options), str(_REFUSED)]
    content = json.dumps(document, default=_as_json).encode()
    run = subprocess.run(command, input=content, capture_output=True, timeout=_MOST_SECONDS)
    if run.returncode:
        fault = _NotSet if run.returncode == _REFUSED else RuntimeError
        raise fault(f"Typst failed: {run.stderr.decode(errors='replace')}")
    return run.stdout


def _as_json(value: object) -> object:
    return base64.b64encode(value).decode() if isinstance(value, bytes) else vars(value)
