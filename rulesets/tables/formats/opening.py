"""Telling what kind of file some bytes or some pasted text are."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from pydantic_core import from_json, to_json

from rulesets.tables.grid import MEGABYTE, MOST_BYTES, MOST_LINES, TOO_LONG, BadTable, Grid, Sheet, Split
from rulesets.tables.headings import are_an_exports
from rulesets.tables.layout import Choices, Wanted

from . import book, datasworn, delimited, foundry, markdown, open5e
from .encodings import text_of
from .workbook import open_workbook

# A zip file, and the container of an .xls.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FILES = {
    b"%PDF": "This is a PDF. Copy the table out of it, and paste that.",
    b"{\\rtf": "This is rich text. Copy the table out of it, and paste that.",
    b"\x89PNG": "This is a picture. Kinroll needs the table as text.",
    b"\xff\xd8\xff": "This is a picture. Kinroll needs the table as text.",
}
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"
_FILLED_LINE = re.compile(r"\w.*")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_COMMENTS = re.compile(r"\A(?://.*\n)+")
_WEB_PAGE = re.compile(r"\s*<(?:!doctype|html|table|\?xml)", re.IGNORECASE)
_LONGEST_LINE = 100_000


def open_sheets(content: bytes | str, wanted: Wanted, choices: Choices) -> list[Sheet]:
    size = len(content.encode(errors="replace")) if isinstance(content, str) else len(content)
    if size > MOST_BYTES:
        raise BadTable(f"A table can be {MOST_BYTES // MEGABYTE} MB at most.")
    if isinstance(content, str):
        return _sheets_in(content, wanted, choices)
    if content.startswith(_WORKBOOKS):
        return open_workbook(content)
    for signature, advice in _OTHER_FILES.items():
        if content.startswith(signature):
            raise BadTable(advice)
    return _sheets_in(text_of(content, choices.encoding), wanted, choices)


def _sheets_in(text: str, wanted: Wanted, choices: Choices) -> list[Sheet]:
    text = text.lstrip(_BYTE_ORDER_MARK).rstrip(_DOS_END_OF_FILE)
    # It may have been copied from a chat, with Markdown's fence round it.
    unfenced = _COMMENTS.sub("", text.strip().strip("`").removeprefix("json"))
    if _JSON.match(unfenced):
        return _sheets_in_json(unfenced, wanted)
    if _WEB_PAGE.match(text):
        raise BadTable("This is a web page’s source. Open it in a browser, copy the table, and paste that.")
    lines = _lines_of(text)
    if choices.split is Split.MARKDOWN or (not choices.split and markdown.has_a_table(lines)):
        return markdown.tables_in(lines)
    return [Sheet("", partial(_splits_of, lines, wanted, choices))]


def _sheets_in_json(text: str, wanted: Wanted) -> list[Sheet]:
    content = _json_in(text)
    if datasworn.is_a_package(content):
        return datasworn.sheets_in(content, wanted)
    if open5e.are_records(content):
        return open5e.sheets_in(content, wanted)
    return [Sheet("", lambda: [foundry.grid_of(content, wanted)])]


def _json_in(text: str) -> Any:
    try:
        return from_json(text)
    except ValueError as fault:
        raise BadTable(f"This is JSON, but not one whole piece of it: {fault}.") from None


def as_one_file(files: Sequence[bytes]) -> bytes:
    """Open5e keeps a creature in several files, so those can be chosen together."""
    if len(files) == 1:
        return files[0]
    if sum(map(len, files)) > MOST_BYTES:
        raise BadTable(f"Together, the files can be {MOST_BYTES // MEGABYTE} MB at most.")
    texts = [text_of(file, "").lstrip(_BYTE_ORDER_MARK) for file in files]
    contents = [_json_in(text) if _JSON.match(text) else None for text in texts]
    if not all(map(open5e.are_records, contents)):
        raise BadTable("Choose one file. Only Open5e’s can be chosen together.")
    return to_json([record for records in contents for record in records or ()])


def _lines_of(text: str) -> list[str]:
    """Each line with its ending, whichever system wrote it."""
    file = io.StringIO(text, newline=None)
    lines = list(islice(file, MOST_LINES))
    if _FILLED_LINE.search(file.read()):
        raise BadTable(TOO_LONG)
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise BadTable(f"Row {number} has {len(line):,} characters, which is far too long for a table.")
    return lines


def _splits_of(lines: list[str], wanted: Wanted, choices: Choices) -> Iterator[Grid]:
    for split in [choices.split] if choices.split else _likely_splits(lines):
        if split is Split.BOOK:
            yield book.grid_of(lines, wanted)
        elif split is Split.LINES:
            yield book.whole_lines(lines)
        else:
            yield delimited.grid_of(lines, split, choices.quoted)


def _likely_splits(lines: list[str]) -> list[Split]:
    # Split any other way, an export could be past a limit that its table is within.
    if lines and are_an_exports(lines[0].strip().split(",")):
        return [Split.COMMA]
    return [*delimited.likely_splits(lines), Split.BOOK]
