"""Running Typst on `sheet.typ`. Text reaches it as JSON and never as markup."""

import json
import threading
import time
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import typst

_FOLDER = Path(__file__).parent
# Every thread shares the one compiler.
_COMPILER_LOCK = threading.Lock()


@dataclass(frozen=True)
class Document:
    """The data that `sheet.typ` reads."""

    # Typst's name for the size of the paper.
    paper: str
    # Heads every page.
    mark: str
    sheets: list[dict[str, Any]] = field(default_factory=list)
    # Stands above the first sheet.
    notice: str = ""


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


def _compile(document: Document, pdf_standards: list[str]) -> bytes:
    inputs = {"document": json.dumps(vars(document), default=asdict)}
    with _COMPILER_LOCK:
        pdf = _compiler().compile(
            sys_inputs=inputs, pdf_standards=pdf_standards, pdf_tags=False, timestamp=int(time.time())
        )
    return bytes(pdf)


@cache
def _compiler() -> Any:
    """The compiler, which is made once because making it reads every font on the computer."""
    fonts = typst.Fonts(include_embedded_fonts=False, font_paths=[_FOLDER / "fonts"])
    return typst.Compiler(_FOLDER / "sheet.typ", root=_FOLDER, font_paths=fonts)
