"""Sheets as PDF. Text reaches Typst as JSON and never as markup. No Django."""

import json
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.layout import laid_out
from rulesets.engine.sheet import Sheet

HERE = Path(__file__).parent
PAPERS = {"a4": "a4", "letter": "us-letter"}
# Sections that run across the page, above and below the two columns.
_TOP, _BOTTOM = ("shields", "tiles", "weapons"), ("story",)
_LOCK = threading.Lock()


@dataclass
class Printable:
    game: Game[Any]
    sheet: Sheet
    caption: str = ""
    portrait: bytes = b""


@dataclass
class Printed:
    pdf: bytes
    # Says which names no font here can print, if any.
    notice: str = ""


@cache
def _compiler() -> Any:
    import typst

    fonts = typst.Fonts(include_embedded_fonts=False, font_paths=[HERE / "fonts"])
    return typst.Compiler(HERE / "sheet.typ", root=HERE, font_paths=fonts)


def _compile(document: dict[str, Any], strict: bool = False) -> bytes | None:
    """Strictly, it gives None if a glyph is missing: PDF/A forbids that, where plain PDF prints a box."""
    import typst

    inputs = {"document": json.dumps(document)}
    try:
        with _LOCK:
            standards = ["a-2b"] if strict else []
            return bytes(
                _compiler().compile(
                    sys_inputs=inputs, pdf_standards=standards, pdf_tags=False, timestamp=int(time.time())
                )
            )
    except typst.TypstError:
        if not strict:
            raise
    return None


def print_sheets(sheets: Sequence[Printable], paper: str = "a4", mark: str = "") -> Printed:
    """`mark` heads every page, as for a GM's copy."""
    document = {"paper": PAPERS[paper], "mark": mark, "notice": "", "sheets": [_page(one) for one in sheets]}
    if pdf := _compile(document, strict=True):
        return Printed(pdf)
    names = [one.sheet.values["name"] for one in sheets]
    lost = [name for name in names if not _compile({**document, "sheets": [], "mark": name}, strict=True)]
    what = (
        " and ".join(f"the name {name.encode('ascii', 'namereplace').decode()[:120]}" for name in lost)
        or "some of this text"
    )
    notice = f"No font on this server can print {what}. Boxes stand in its place."
    return Printed(_compile({**document, "notice": notice}) or b"", notice)


def _page(printable: Printable) -> dict[str, Any]:
    sheet = printable.sheet
    sections = [
        {
            "title": section.title,
            "style": section.style,
            "lines": [[line.label, line.text, line.aside] for line in lines],
            "items": [str(item) for line in lines for item in line.value] if section.style == "items" else [],
        }
        for section, lines in laid_out(sheet, printable.game.layout)
    ]
    middle = [section for section in sections if section["style"] not in (*_TOP, *_BOTTOM)]
    heights = list(map(_height, middle))
    # Typst fills one column before the next, so the two are balanced here. An untitled section stays with its own.
    cuts = [cut for cut in range(len(middle) + 1) if cut == len(middle) or middle[cut]["title"]]
    cut = min(cuts, key=lambda cut: abs(sum(heights[:cut]) - sum(heights[cut:]) - 0.1))
    return {
        "name": sheet.values["name"] or "Unnamed character",
        "caption": " · ".join(filter(None, [printable.game.title, printable.caption, sheet.values["fate"]])),
        # A short sheet is set larger, to be read across a table.
        "size": 12 if sum(heights) < 70 else 10,
        "portrait": list(printable.portrait),
        "top": [section for section in sections if section["style"] in _TOP],
        "left": middle[:cut],
        "right": middle[cut:],
        "bottom": [section for section in sections if section["style"] in _BOTTOM],
    }


def _height(section: dict[str, Any]) -> float:
    rows = sum(1 + len(text) // 55 for text in section["items"] or map("".join, section["lines"]))
    return float(2 + rows / {"columns": 2, "pairs": 2, "prose": 0.7}.get(section["style"], 1))
