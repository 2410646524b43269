"""A game file's tables as the engine holds them, and back. What a row adds, gives and leads to are columns there."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import prod
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rulesets.engine.fights import FOES
from rulesets.engine.figures import Origin
from rulesets.engine.notation import BadDice, Expression, parse, why_unreadable
from rulesets.engine.rulebook import Column, Row, Table
from rulesets.engine.starting_points import STARTING_POINTS, phrases
from rulesets.engine.support.ranges import Span, read_range
from rulesets.engine.words import RESERVED_KEYS, key_from_label, short_digest

from . import schema
from .faults import Fault, Path, UnplacedFault, no_such
from .fields import Whole
from .limits import HIGHEST_TABLE_ROLL

ABOUT = "about"
GIVE = "give"
THEN = "then"
_ADDS_TO = "add_"
# A starting point's scores, the most wanted first, and the rows that it picks and buys.
BEST = "best"
LIKES = "likes"

_IMPLIED = {ABOUT: "In a line", GIVE: "Gives", THEN: "Leads to the table"}
_OF_A_STARTING_POINT = (Column(BEST, "Best scores"), Column(LIKES, "Picks and buys"))
_READERS: dict[str, TypeAdapter[Any]] = {"integer": TypeAdapter(Whole), "flag": TypeAdapter(bool)}
# Such as `Torch x3`, and `Arrows x2d6`.
COUNTED_THING = re.compile(r"(?P<name>.+?) [x×] ?(?P<count>[-−]?\d{1,4})", re.A)
ROLLED_THING = re.compile(r"(?P<name>.+?) [x×] ?(?P<dice>(?:\d*|\{[^{}]*\})d[\d{].*)")
_SPAN = re.compile(r"(?P<low>-?\d{1,6})(?: ?(?:-|to) ?(?P<high>-?\d{1,6}))? ?(?:[-+]|or less|or more)?", re.A)


def title_from(key: str) -> str:
    return key.replace("_", " ").strip().capitalize()


def span_of(written: str) -> Span:
    """An open end, as in `10+`, needs no number, since a lookup takes the nearest."""
    span = _SPAN.fullmatch(re.sub("[–−]", "-", written))
    if not span or int(span["high"] or span["low"]) < int(span["low"]):
        raise UnplacedFault(f"'{written[:40]}' is not a number or a range, such as 7-9, 10+ or 6-")
    return int(span["low"]), int(span["high"] or span["low"])


def nearest_band(bands: Mapping[str, str], number: int) -> str:
    by_lowest = sorted((span_of(numbers)[0], words) for numbers, words in bands.items())
    reached = [words for lowest, words in by_lowest if lowest <= number]
    return reached[-1] if reached else by_lowest[0][1]


def plain_key(row: Row) -> str:
    """As formulas know it. A row labelled Roll, None or Own is stored under a digest, as questions use those keys."""
    return row.folded_label if row.folded_label in RESERVED_KEYS and row.key == key_from_label(row.label) else row.key


def additions_of(row: Row) -> dict[str, int]:
    """What the row adds to each score."""
    return {key.removeprefix(_ADDS_TO): cell for key, cell in row.cells.items() if key.startswith(_ADDS_TO)}


def additions_in(table: Table) -> list[str]:
    """The scores to which any of its rows adds."""
    return [column.key.removeprefix(_ADDS_TO) for column in table.columns if column.key.startswith(_ADDS_TO)]


def is_implied(column: Column, scores: Iterable[str]) -> bool:
    """Whether rows can have this column without their table declaring it."""
    return column.key in _IMPLIED or column.key in [_ADDS_TO + score for score in scores]


class TableBuilder:
    """Builds one table, and adds what is wrong with it to `faults`."""

    def __init__(self, key: str, file: schema.GameFile, faults: list[Fault]) -> None:
        self.key = key
        self.file = file
        self.written = file.tables[key]
        self.faults = faults
        self.declared = {column.key: column for column in self._declared_columns()}

    def table(self) -> Table:
        written = self.written
        dice = self._dice()
        rows = self._with_numbers(self._rows(), dice)
        table = Table(
            key=self.key,
            title=written.title or title_from(self.key),
            origin=Origin(written.origin),
            rows=tuple(rows),
            columns=self._columns(rows),
            note=written.about,
            dice=str(dice or ""),
            range_of="Number" if not dice and rows[0].numbers else "",
            secret=written.secret or self.key == FOES,
        )
        if all(row.numbers for row in rows):
            for fault in table.faults():
                self._fault(fault[0].lower() + fault[1:].removesuffix("."), "rows")
        return table

    def _fault(self, message: str, *path: str | int) -> None:
        place: Path = ("tables", self.key, *path)
        self.faults.append(Fault(message, place))

    def _declared_columns(self) -> list[Column]:
        columns = list(_OF_A_STARTING_POINT) if self.key == STARTING_POINTS else []
        for key, column in self.written.columns.items():
            if key in schema.Row.model_fields.keys() - {"do"} or key.startswith(_ADDS_TO):
                self._fault(f"a column cannot be called '{key}', which Kinroll uses", "columns", key)
            else:
                cells = "text" if column.type == "formula" or column.type == "table" else column.type
                columns.append(Column(key, column.label or title_from(key), cells, hidden=column.hidden))
        return columns

    def _columns(self, rows: list[Row]) -> tuple[Column, ...]:
        filled = dict.fromkeys(key for row in rows for key in row.cells)
        columns = [Column(key, label) for key, label in _IMPLIED.items() if key in filled]
        for column in self.declared.values():
            # The table editor allows a minus sign only in a `change`.
            is_signed = column.type == "integer" and any(row.get(column.key, 0) < 0 for row in rows)
            columns.append(replace(column, type="change") if is_signed else column)
        for key in filled:
            if key.startswith(_ADDS_TO):
                score = self.file.scores[key.removeprefix(_ADDS_TO)]
                columns.append(Column(key, f"Adds to {score.label}", "change"))
        return tuple(columns)

    def _dice(self) -> Expression | None:
        if not self.written.dice:
            return None
        try:
            dice = parse(self.written.dice)
            highest = sum(abs(times) * pool.count * pool.sides for times, pool in dice.terms) + abs(dice.constant)
            combinations = prod(len(pool.totals) for pool in dice.pools)
            if max(highest, combinations) > HIGHEST_TABLE_ROLL:
                raise BadDice(
                    f"A table’s dice can have a total, and a count of results, of {HIGHEST_TABLE_ROLL:,} at most."
                )
        except BadDice as fault:
            self._fault(str(fault), "dice")
            return None
        return dice

    def _rows(self) -> list[Row]:
        rows: dict[str, Row] = {}
        for place, written in enumerate(self.written.rows):
            key = written.key or key_from_label(written.label)
            if key in rows:
                if written.key:
                    self._fault(f"another row has the key '{key}'", "rows", place)
                key = f"{key}_{short_digest(str(place), length=6)}"
            rows[key] = Row(key, written.label, Origin(self.written.origin), cells=self._cells(written, place))
        return list(rows.values())

    def _cells(self, written: schema.Row, place: int) -> dict[str, Any]:
        cells: dict[str, Any] = {ABOUT: written.about, GIVE: "; ".join(written.give), THEN: "; ".join(written.then)}
        for key, text in (written.model_extra or {}).items():
            try:
                cells[key] = self._cell(key, text)
            except UnplacedFault as fault:
                self._fault(str(fault), "rows", place, key)
        for score, amount in written.add.items():
            if score in self.file.scores:
                cells[_ADDS_TO + score] = amount
            else:
                self._fault(no_such("score", score, self.file.scores), "rows", place, "add", score)
        for table in written.then:
            if table not in self.file.tables:
                self._fault(no_such("table", table, self.file.tables), "rows", place, THEN)
        if re.search("[{}]", cells[GIVE]):
            self._fault("a row's 'give' takes no formula. Put the verb 'give' in its 'do'", "rows", place, GIVE)
        for rolled in filter(None, map(ROLLED_THING.fullmatch, written.give)):
            if why := why_unreadable(rolled["dice"]):
                self._fault(why, "rows", place, GIVE)
        return {key: cell for key, cell in cells.items() if cell is not False and cell != ""}

    def _cell(self, key: str, text: str) -> Any:
        if key not in self.declared:
            raise UnplacedFault(no_such("column", key, self.declared))
        column_type = self.declared[key].type
        names_a_table = key in self.written.columns and self.written.columns[key].type == "table"
        if names_a_table and text and text not in self.file.tables:
            raise UnplacedFault(no_such("table", text, self.file.tables))
        try:
            return text if column_type == "text" else _READERS[column_type].validate_python(text)
        except ValidationError:
            wanted = "true or false" if column_type == "flag" else "a whole number of up to six digits"
            raise UnplacedFault(f"'{key}' should be {wanted}") from None

    def _with_numbers(self, rows: list[Row], dice: Expression | None) -> list[Row]:
        if not any(written.on for written in self.written.rows):
            return self._numbered_evenly(rows, dice) if dice else rows
        numbered = []
        for place, (row, written) in enumerate(zip(rows, self.written.rows, strict=True)):
            try:
                low, high = _numbers(written.on, dice)
                numbered.append(replace(row, low=low, high=high))
            except ValueError as fault:
                self._fault(str(fault), "rows", place)
                numbered.append(row)
        return numbered

    def _numbered_evenly(self, rows: list[Row], dice: Expression) -> list[Row]:
        share, left_over = divmod(len(dice.totals), len(rows))
        if left_over:
            sizes = f"{dice} has {len(dice.totals)} results, and this table has {len(rows)} rows"
            self._fault(f"{sizes}. Give each row its numbers with 'on', or leave out 'dice'", "rows")
            return rows
        lows = dice.totals[::share]
        highs = dice.totals[share - 1 :: share]
        return [replace(row, low=low, high=high) for row, low, high in zip(rows, lows, highs, strict=True)]


def _numbers(written: str, dice: Expression | None) -> Span:
    if not written:
        raise UnplacedFault("this row needs 'on', as the others have it")
    if not dice or written.startswith("-"):
        return span_of(written)
    return read_range(re.sub("-$", " or less", written), dice)


def as_written(table: Table, earlier: Mapping[str, Any], earlier_keys: Sequence[str]) -> dict[str, Any]:
    """The table as a game file has it. Its rows' verbs and its columns' types are kept from what the file had."""
    rows = dict(zip(earlier_keys, earlier.get("rows", ()), strict=False))
    verbs = {key: row["do"] for key, row in rows.items() if isinstance(row, dict) and "do" in row}
    had = {key: {"type": each} if isinstance(each, str) else each for key, each in earlier.get("columns", {}).items()}
    implied = {*_IMPLIED, BEST, LIKES} if table.key == STARTING_POINTS else set(_IMPLIED)
    columns = [column for column in table.columns if not (column.key in implied or column.key.startswith(_ADDS_TO))]
    return _filled(
        {
            "title": table.title,
            "about": table.note,
            "dice": table.dice,
            "secret": table.secret,
            "origin": "" if table.origin is Origin.SOURCE else table.origin.value,
            "columns": {column.key: _column_as_written(column, had.get(column.key, {})) for column in columns},
            "rows": [_row_as_written(row, None if "do" in had else verbs.get(row.key)) for row in table],
        }
    )


def _column_as_written(column: Column, earlier: Mapping[str, Any]) -> Any:
    written = {"type": "integer" if column.type == "change" else column.type, **earlier, "label": column.label}
    if column.label == title_from(column.key):
        del written["label"]
    return written if len(written) > 1 else written["type"]


def _row_as_written(row: Row, verbs: Any) -> dict[str, Any]:
    plain = {key: cell for key, cell in row.cells.items() if key not in (GIVE, THEN) and not key.startswith(_ADDS_TO)}
    return _filled(
        {
            "on": row.span.replace("–", "-"),
            "label": row.label,
            "key": "" if row.key == key_from_label(row.label) else row.key,
            **plain,
            "add": additions_of(row),
            GIVE: phrases(row, GIVE),
            THEN: phrases(row, THEN),
            **({"do": verbs} if verbs else {}),
        }
    )


def _filled(members: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in members.items() if value or type(value) is int}
