"""A table's cells as text, out and back in."""

import re
from typing import Any

from rulesets.engine.rulebook import Column, Rulebook, Table
from rulesets.engine.words import fold, listed

_YES, _NO = ("yes", "y", "true", "1", "x", "✓"), ("no", "n", "false", "0", "-", "—")


def _key_of(text: str, table: Table) -> str:
    if text in table.by_key:
        return text
    found = [row.key for row in table if fold(text) in (fold(row.label), fold(row.key.replace("_", " ")))]
    if len(found) == 1:
        return found[0]
    choices = listed([row.label for row in table.live[:12]] + ["others"] * bool(table.live[12:]), "or")
    raise ValueError(f"“{text[:40]}” names several rows." if found else f"“{text[:40]}” is not one of {choices}.")


def read_cell(text: str, column: Column, rules: Rulebook) -> Any:
    """None for a blank."""
    if not text or column.type == "text":
        return text or None
    if column.type == "flag":
        if fold(text) not in (*_YES, *_NO):
            raise ValueError(f"“{text[:40]}” is neither yes nor no.")
        return fold(text) in _YES or None
    if column.type == "row":
        return _key_of(text, rules.tables[column.of])
    if column.type == "rows":
        return [
            _key_of(part.strip(), rules.tables[column.of]) for part in re.split("[;,]", text) if part.strip()
        ] or None
    match = re.fullmatch(r"([-+]?) ?(\d{1,9}|\d{1,3}(?:[, ]\d{3}){1,2})(?:[.,]0{1,2})?", re.sub("[−–]", "-", text))
    if not match:
        raise ValueError(f"“{text[:40]}” is not a whole number.")
    return int(match[1] + re.sub(r"\D", "", match[2]))


def write_cell(value: Any, column: Column, rules: Rulebook) -> str | int:
    if value is None or column.type == "flag":
        return "yes" if value else ""
    if column.of:
        return "; ".join(_name(key, rules.tables[column.of]) for key in (value if column.type == "rows" else [value]))
    return value if isinstance(value, int) else str(value)


def _name(key: str, table: Table) -> str:
    """A row's label, unless that would not read back as this row."""
    label = table[key].label
    try:
        return label if _key_of(label, table) == key and not re.search("[;,]", label) else key
    except ValueError:
        return key
