"""The sheets of a workbook: .xlsx, .xls or .ods."""

import json
import subprocess
import sys
from functools import partial
from typing import Any

from rulesets.tables.grid import MOST_CELLS, BadTable, FileLine, Grid, Sheet, tidied, tidied_cell

_MOST_SECONDS = 15


def open_workbook(content: bytes) -> list[Sheet]:
    """Its visible sheets, starting with the one that was open when it was saved."""
    # -P keeps the working folder's modules out.
    command = [sys.executable, "-P", "-m", f"{__name__}_process", str(MOST_CELLS)]
    try:
        run = subprocess.run(command, input=content, capture_output=True, timeout=_MOST_SECONDS, check=True)
    except subprocess.SubprocessError:
        raise BadTable(
            "This workbook is too large to open, or is damaged. A sheet may have a cell far from its table. "
            "Copy the table into a new workbook, or save it as CSV."
        ) from None
    book = json.loads(run.stdout)
    if "refusal" in book:
        raise BadTable(book["refusal"])
    return [Sheet(tidied_cell(sheet["name"]), partial(_grids, sheet)) for sheet in book["sheets"]]


def _grids(sheet: dict[str, Any]) -> list[Grid]:
    if "refusal" in sheet:
        raise BadTable(sheet["refusal"])
    lines = (FileLine(number, cells, faults=dict(faults)) for number, cells, faults in sheet["lines"])
    return [Grid(tidied(lines), sheet["notes"])]
