"""Reading a table's cell from text, and writing it as text."""

import re
from typing import Any

from rulesets.engine.money import Money
from rulesets.engine.rulebook import Column, Row, Rulebook, Table
from rulesets.engine.words import fold, listed

_YES = ("yes", "y", "true", "1", "x", "✓")
_NO = ("no", "n", "false", "0", "-", "—")
_LIST_SEPARATOR = re.compile("[;,]")
# Such as 1200, -1,200 or 1 200.00.
_WHOLE_NUMBER = re.compile(r"(?P<sign>[-+]?) ?(?P<digits>\d{1,9}|\d{1,3}(?:[, ]\d{3}){1,2})(?:[.,]0{1,2})?")
_MOST_CHOICES_SHOWN = 12


def read_cell(text: str, column: Column, rules: Rulebook, money: Money | None = None) -> Any:
    """The value that the text stands for in this column, or None for a blank. A ValueError says why there is none."""
    if not text:
        return None
    match column.type:
        case "text":
            return text
        case "flag":
            return _read_flag(text)
        case "row":
            return _read_row_key(text, rules.tables[column.of])
        case "rows":
            return _read_row_keys(text, rules.tables[column.of])
        case _:
            in_coins = money.read(text) if money else None
            return _read_whole_number(text) if in_coins is None else in_coins


def _read_flag(text: str) -> bool | None:
    """True for a yes. A no is stored as a blank."""
    if fold(text) in _YES:
        return True
    if fold(text) in _NO:
        return None
    raise ValueError(f"“{text[:40]}” is neither yes nor no.")


def _read_whole_number(text: str) -> int:
    with_plain_minus = re.sub("[−–]", "-", text)
    match = _WHOLE_NUMBER.fullmatch(with_plain_minus)
    if not match:
        raise ValueError(f"“{text[:40]}” is not a whole number.")
    digits = re.sub(r"\D", "", match["digits"])
    return int(match["sign"] + digits)


def _read_row_keys(text: str, table: Table) -> list[str] | None:
    names = [name.strip() for name in _LIST_SEPARATOR.split(text)]
    keys = [_read_row_key(name, table) for name in names if name]
    return keys or None


def _read_row_key(name: str, table: Table) -> str:
    """The key of the one row that has this name as its key or its label."""
    if name in table.by_key:
        return name
    keys = [row.key for row in table if _is_named(row, name)]
    if not keys:
        raise ValueError(f"“{name[:40]}” is not one of {_choices(table)}.")
    if len(keys) > 1:
        raise ValueError(f"“{name[:40]}” names several rows.")
    return keys[0]


def _is_named(row: Row, name: str) -> bool:
    key_in_words = row.key.replace("_", " ")
    return fold(name) in (fold(row.label), fold(key_in_words))


def _choices(table: Table) -> str:
    labels = [row.label for row in table.live[:_MOST_CHOICES_SHOWN]]
    if len(table.live) > _MOST_CHOICES_SHOWN:
        labels.append("others")
    return listed(labels, "or")


def write_cell(value: Any, column: Column, rules: Rulebook) -> str | int:
    """The value in a form that `read_cell` reads back."""
    if value is None:
        return ""
    if column.type == "flag":
        return "yes" if value else ""
    if column.of:
        keys = value if column.type == "rows" else [value]
        return "; ".join(_row_name(key, rules.tables[column.of]) for key in keys)
    if isinstance(value, int):
        return value
    return str(value)


def _row_name(key: str, table: Table) -> str:
    """The row's label, or its key if the label would not read back as this row."""
    label = table[key].label
    if _LIST_SEPARATOR.search(label):
        return key
    try:
        key_read_back = _read_row_key(label, table)
    except ValueError:
        return key
    return label if key_read_back == key else key
