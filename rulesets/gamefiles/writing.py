"""Writing changed tables into a game's file, so that the file is always the whole game."""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from rulesets.engine.rulebook import Table

from .compiling import game_in
from .renaming import with_todays_names
from .tables import as_written
from .text import read_yaml

_NO_WRAPPING = 100_000
_TABLE = TypeAdapter(Table)


def with_tables(text: str, tables: Iterable[Table]) -> str:
    """All that is outside these tables stays as it is, comments too."""
    for table in tables:
        text = _with_table(text, _TABLE.dump_json(table))
    return text


# A proposed change is applied for its trial, for its preview, and again to save it.
@lru_cache(maxsize=4)
def _with_table(text: str, table_json: bytes) -> str:
    table = _TABLE.validate_json(table_json)
    content, lines = read_yaml(text)
    names = content.get("renamed", {})
    table_key = names.get(table.key, table.key)
    earlier = game_in(text).rulebook.tables.get(table.key, table)
    new = as_written(table, content.get("tables", {}).get(table_key, {}), [row.key for row in earlier.rows])
    rows = [f"{row}\n" for row in text.removesuffix("\n").split("\n")]
    written = {table_key: _one_row_a_line(with_todays_names(table.key, new, names))}
    if "tables" not in content and not rows[lines["format",] - 1].lstrip().startswith("{"):
        return "".join(rows) + "\n" + _dumped({"tables": written})
    starts = {key: lines["tables", key] for key in content.setdefault("tables", {})}
    is_a_block = starts and all(rows[line - 1].lstrip().startswith(f"{key}:") for key, line in starts.items())
    if not is_a_block or rows[lines["tables",] - 1].partition("#")[0].strip() != "tables:":
        content["tables"].update(written)
        return _dumped(content)

    first = min(starts.values()) - 1
    indent = " " * (len(rows[first]) - len(rows[first].lstrip()))
    start = end = first
    if table_key in starts:
        start = starts[table_key] - 1
        end = _end_of_block(rows, start, indent)
    new_rows = [indent + row for row in _dumped(written).splitlines(keepends=True)]
    return "".join(rows[:start] + new_rows + rows[end:])


def _end_of_block(rows: list[str], start: int, indent: str) -> int:
    """The place after the last line that is indented further than the one at `start`."""
    end = start + 1
    for place, row in enumerate(rows[start + 1 :], start + 1):
        words = row.strip()
        if not words or words.startswith("#"):
            continue
        if not (row.startswith(f"{indent} ") or words[0] in "]}"):
            break
        end = place + 1
    return end


def _one_row_a_line(table: dict[str, Any]) -> dict[str, Any]:
    rows = []
    for row in table["rows"]:
        in_braces = CommentedMap(row)
        in_braces.fa.set_flow_style()
        rows.append(row["label"] if len(row) == 1 else in_braces)
    return {**table, "rows": rows}


def _dumped(content: Any) -> str:
    yaml = YAML()
    yaml.width = _NO_WRAPPING
    yaml.indent(sequence=4, offset=2)
    written = io.StringIO()
    yaml.dump(content, written)
    return written.getvalue()
