"""The form that shows a GM how a file was read, and in which they can change it.

What it shows is plain data, since a proposal keeps it. A list's blank value leaves that choice to be guessed.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import QueryDict
from django.utils.text import Truncator

from rulesets.engine.rulebook import Table
from rulesets.tables.columns import LONGEST_HEADING, further_column
from rulesets.tables.exchange import columns_by_heading, wanted_for
from rulesets.tables.formats.encodings import ENCODINGS
from rulesets.tables.grid import Split, tidied_cell
from rulesets.tables.headings import KEY_HEADING, heading
from rulesets.tables.layout import Choices, ColumnUse, Layout, LineUse, Part

Shown = dict[str, Any]

# A long table shows its first and last lines, and as many again of those that need a look.
_FIRST_LINES = 110
_LAST_LINES = 5
_LONGEST_CELL = 80
_SPLITS = {
    Split.BOOK: "After each number or bullet",
    Split.TAB: "At tabs",
    Split.COMMA: "At commas",
    Split.SEMICOLON: "At semicolons",
    Split.BAR: "At bars",
    Split.SPACES: "At wide gaps",
    Split.MARKDOWN: "As a Markdown table",
    Split.LINES: "Not at all",
}
_LINE_USES = {
    LineUse.ROW: "Row",
    LineUse.HEADINGS: "Headings",
    LineUse.RUNS_ON: "Joins above",
    LineUse.OUT: "Left out",
}
_FATES_OF_MARKS = {True: "Taken off", False: "Part of the text"}
_YES_OR_NO = {"yes": True, "no": False}
_FILE_CHOICES = ("sheet", "encoding", "split", "quoted", "marked_up", "turned")
_PLACE = re.compile(r"[0-9]{1,5}")


def read_choices(data: QueryDict) -> Choices:
    """A value that the form does not offer counts as a blank."""
    sheet = data.get("sheet", "")
    encoding = data.get("encoding", "")
    split = data.get("split", "")
    choices = Choices(
        sheet=int(sheet) if _PLACE.fullmatch(sheet) else None,
        encoding=encoding if encoding in ENCODINGS else "",
        split=Split(split) if split in _SPLITS else None,
        quoted=_YES_OR_NO.get(data.get("quoted", "")),
        marked_up=_YES_OR_NO.get(data.get("marked_up", "")),
        turned=_YES_OR_NO.get(data.get("turned", "")),
        dropped=data.getlist("dropped"),
    )
    # Any other choice above gives another grid, whose lines and columns are not those that were shown.
    if data.get("grid") != _name_of_grid(choices):
        return choices
    lines = {place: LineUse(value) for place, value in _by_place(data, "line") if value in _LINE_USES}
    columns = {position: use for position, value in _by_place(data, "column") if (use := _read_column_use(value))}
    return replace(choices, lines=lines, columns=columns)


def _name_of_grid(choices: Choices) -> str:
    return "/".join(_value_of(getattr(choices, name)) for name in _FILE_CHOICES)


def _by_place(data: QueryDict, kind: str) -> Iterator[tuple[int, str]]:
    for name in data:
        place = name.removeprefix(f"{kind}.")
        if place != name and _PLACE.fullmatch(place):
            yield int(place), data.get(name, "")


def _read_column_use(value: str) -> ColumnUse | None:
    part, _, written = value.partition(":")
    written = tidied_cell(written)[:LONGEST_HEADING]
    if part == Part.FURTHER:
        return ColumnUse(Part.FURTHER, written) if heading(written) else None
    return ColumnUse(Part(part)) if part in list(Part) else None


def _value_of(choice: object) -> str:
    if isinstance(choice, bool):
        return "yes" if choice else "no"
    if isinstance(choice, ColumnUse):
        return f"{choice.part}:{choice.heading}"
    return "" if choice is None else str(choice)


def _select(name: str, label: str, options: Mapping[Any, str], taken: object, is_chosen: bool) -> Shown:
    """A list on which what was `taken` is selected. Unless the GM chose it, it stands there as the blank."""
    listed = []
    for option, words in options.items():
        value = "" if option == taken and not is_chosen else _value_of(option)
        listed.append({"value": value, "label": words, "selected": option == taken})
    return {"name": name, "label": label, "options": listed}


def shown_reading(
    upload_id: UUID, layout: Layout, choices: Choices, table: Table, default: Table, faults: Sequence[str] = ()
) -> Shown:
    return {
        "upload": str(upload_id),
        "table": table.key,
        "grid": _name_of_grid(choices),
        "file": list(_file_selects(layout, choices)),
        "columns": [_column_select(position, layout, choices, table) for position in range(layout.grid.width)],
        "lines": list(_shown_lines(layout, choices, faults)),
        "lacking": _lacking_columns(layout, choices, table, default),
    }


def _file_selects(layout: Layout, choices: Choices) -> Iterator[Shown]:
    grid = layout.grid
    if len(layout.sheets) > 1:
        yield _select(
            "sheet", "Sheet or table", dict(enumerate(layout.sheets)), layout.sheet, choices.sheet is not None
        )
    if choices.encoding:
        yield _select("encoding", "Encoding", ENCODINGS, choices.encoding, is_chosen=True)
    if grid.split:
        yield _select("split", "Lines are split", _SPLITS, grid.split, bool(choices.split))
    if grid.quoted is not None:
        yield _select(
            "quoted", "Quotation marks round a cell", _FATES_OF_MARKS, grid.quoted, choices.quoted is not None
        )
    if grid.marked_up is not None:
        yield _select("marked_up", "Markdown’s marks", _FATES_OF_MARKS, grid.marked_up, choices.marked_up is not None)
    ways = {False: "Down the page", True: "Across the page"}
    yield _select("turned", "The rows run", ways, grid.turned, choices.turned is not None)


def _column_select(position: int, layout: Layout, choices: Choices, table: Table) -> Shown:
    options = {ColumnUse(Part.TEXT): "Result" if table.dice else "Name"}
    if wanted_for(table).ranged:
        options[ColumnUse(Part.RANGE)] = table.dice or table.range_of
        options |= {ColumnUse(Part.LOW): "From", ColumnUse(Part.HIGH): "To"}
    options |= {ColumnUse(Part.FURTHER, column.label): column.label for column in table.columns}
    options[ColumnUse(Part.FURTHER, "Key")] = "Key"
    taken = _as_the_table_heads_it(layout.column_uses[position], table)
    for use in (_as_the_table_heads_it(further_column(position, layout.headings), table), taken):
        if use.part is Part.FURTHER:
            options.setdefault(use, f"New: {use.heading}")
    options[ColumnUse(Part.OUT)] = "Left out"
    options.setdefault(taken, "Not known")
    return _select(f"column.{position}", f"Column {position + 1}", options, taken, position in choices.columns)


def _as_the_table_heads_it(use: ColumnUse, table: Table) -> ColumnUse:
    folded = heading(use.heading)
    column = columns_by_heading(table).get(folded)
    if use.part is Part.FURTHER and (column or folded == KEY_HEADING):
        return ColumnUse(Part.FURTHER, column.label if column else "Key")
    return use


def _shown_lines(layout: Layout, choices: Choices, faults: Sequence[str]) -> Iterator[Shown]:
    lines = layout.grid.lines
    at_fault = {int(number) for fault in faults for number in re.findall(r"^(?:Row |Cell [A-Z]+)(\d+)", fault)}
    others = [place for place, use in enumerate(layout.line_uses) if use is not LineUse.ROW]
    places = {
        *range(_FIRST_LINES),
        *range(len(lines) - _LAST_LINES, len(lines)),
        *others[:_FIRST_LINES],
        *choices.lines,
    }
    passed_over = 0
    for place, (line, use) in enumerate(zip(lines, layout.line_uses, strict=True)):
        if place not in places and line.number not in at_fault:
            passed_over += 1
            continue
        yield {
            "after": passed_over,
            "number": line.number,
            "use": use,
            "at_fault": line.number in at_fault,
            "select": _select(f"line.{place}", f"Row {line.number}", _LINE_USES, use, place in choices.lines),
            "cells": [Truncator(line.cell(position)).chars(_LONGEST_CELL) for position in range(layout.grid.width)],
        }
        passed_over = 0


def _lacking_columns(layout: Layout, choices: Choices, table: Table, default: Table) -> list[Shown]:
    """The table's columns that the file does not have. Those of the GM's own can be removed."""
    known = columns_by_heading(table)
    in_file = [known.get(heading(use.heading)) for use in layout.column_uses if use.part is Part.FURTHER]
    return [
        {
            "key": column.key,
            "label": column.label,
            "own": column not in default.columns,
            "dropped": column.key in choices.dropped,
        }
        for column in table.columns
        if column not in in_file
    ]
