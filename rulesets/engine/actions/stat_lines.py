"""Reading the foes that a GM types: `Wolf × 3`, or `Troll × 2: OCV 2, Damage 5` for one with numbers of its own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from rulesets.engine.fights import NUMERIC_COLUMNS
from rulesets.engine.questions import Unfit, prose, tidy
from rulesets.engine.rulebook import Column, Row, Table
from rulesets.engine.trackers import Tracker
from rulesets.engine.words import fold, listed

LONGEST_TEXT = 2_000
LONGEST_NAME = 60
LARGEST_STAT = 9_999

_COUNT_LAST = re.compile(
    r"(?P<name>.+?)(?: x|\s*[×*])\s*(?P<count>\d{1,4})|(?P<bracketed>.+?)\s*\((?P<in>\d{1,4})\)", re.I
)
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,4})(?:\s*[×*]\s*|\s*x |\s+)(?P<name>.+)", re.I)
_NUMBER = re.compile(r"[+-]?\d{1,9}")
# Each ending of a plural, with the singular's.
_PLURALS = (("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man"))


@dataclass(frozen=True)
class StatLine:
    name: str
    count: int
    # Its cells, by the keys of the table's columns.
    stats: dict[str, Any]

    def __str__(self) -> str:
        return self.name if self.count == 1 else f"{self.name} × {self.count}"


def read_foes(text: str, table: Table, trackers: Sequence[Tracker]) -> list[StatLine]:
    """Raises Unfit, with the reason, if a foe cannot be read or lacks a number that its `trackers` count down from."""
    foes = [_read_foe(written, table) for written in _each_foe(text, table)]
    labels = {column.key: column.label for column in table.columns}
    for foe in foes:
        for tracker in trackers:
            if tracker.most and foe.stats.get(tracker.most, 0) < 1:
                label = labels[tracker.most]
                raise Unfit(f"{foe.name} needs its {label}, as in “{foe.name}: {label} 8”.")
    return foes


def _each_foe(text: str, table: Table) -> Iterator[str]:
    """Foes are parted by lines or semicolons, and by commas where those are not part of a name or a stat line."""
    labels = "|".join(re.escape(column.label) for column in table.columns)
    before_a_stat = re.compile(rf";(?=\s*(?:{labels})(?!\w))", re.I)
    written = before_a_stat.sub(",", prose(text, LONGEST_TEXT, multiline=True))
    for line in re.split(r"[\n;]", written):
        name, _ = _name_and_count(line.strip(), table)
        is_one_foe = ":" in line or _row_named(name, table)
        parts = [line] if is_one_foe else line.split(",")
        yield from (" ".join(part.split()) for part in parts if part.strip())


def _read_foe(written: str, table: Table) -> StatLine:
    head, numbers = written, ""
    if not _row_named(_name_and_count(written, table)[0], table):
        head, _, numbers = written.partition(":")
    name, count = _name_and_count(head.strip(), table)
    row = _row_named(name, table)
    if count < 1:
        raise Unfit(f"Add at least one {name}.")
    if not name or (len(name) > LONGEST_NAME and not row):
        raise Unfit(f"Each foe needs a name, of {LONGEST_NAME} characters at most.")
    if not (row or numbers.strip()):
        raise Unfit(_why_unknown(name, table))
    own_stats = _read_stats(numbers, table)
    if row:
        return StatLine(row.label[:LONGEST_NAME], count, {**row.cells, **own_stats})
    return StatLine(name, count, own_stats)


def _name_and_count(head: str, table: Table) -> tuple[str, int]:
    # A name can itself begin or end with a number.
    if _row_named(head, table):
        return head, 1
    if match := _COUNT_LAST.fullmatch(head):
        return match["name"] or match["bracketed"], int(match["count"] or match["in"])
    if match := _COUNT_FIRST.fullmatch(head):
        return match["name"], int(match["count"])
    return head, 1


def _row_named(name: str, table: Table) -> Row | None:
    by_name = {fold(row.label): row for row in table}
    folded = fold(name)
    singulars = [folded.removesuffix(plural) + singular for plural, singular in _PLURALS if folded.endswith(plural)]
    return next((by_name[candidate] for candidate in (folded, *singulars) if candidate in by_name), None)


def _why_unknown(name: str, table: Table) -> str:
    labels = {fold(row.label): row.label for row in table}
    close = get_close_matches(fold(name), labels, n=1)
    suggestion = f" Did you mean {labels[close[0]]}?" if close else ""
    example = ", ".join(f"{column.label} 2" for column in table.columns if column.type in NUMERIC_COLUMNS)
    return f"Your foes have no “{name}”.{suggestion} For a new one, give its numbers: “{name}: {example}”."


def _read_stats(written: str, table: Table) -> dict[str, Any]:
    """Stats are parted by commas. A text, such as the notes, can hold commas of its own."""
    stats: dict[str, Any] = {}
    latest = None
    for part in filter(None, map(str.strip, written.split(","))):
        if labelled := _labelled(part, table):
            latest, cell = labelled
            stats[latest.key] = _read_cell(cell, latest)
        elif latest and latest.type not in NUMERIC_COLUMNS:
            stats[latest.key] += f", {tidy(part)}"
        else:
            labels = listed((column.label for column in table.columns), "or")
            raise Unfit(f"“{part[:40]}” must be one of {labels}, followed by its value.")
    return stats


def _labelled(written: str, table: Table) -> tuple[Column, str] | None:
    longest_first = sorted(table.columns, key=lambda column: -len(column.label))
    for column in longest_first:
        if match := re.fullmatch(rf"{re.escape(column.label)}\s*[:=]?\s*(?P<cell>.+)", written, re.I):
            return column, tidy(match["cell"])
    return None


def _read_cell(cell: str, column: Column) -> Any:
    if column.type not in NUMERIC_COLUMNS:
        return cell
    digits = cell.replace("−", "-").replace("–", "-")
    if not _NUMBER.fullmatch(digits) or abs(int(digits)) > LARGEST_STAT:
        raise Unfit(f"{column.label} must be a whole number up to {LARGEST_STAT:,}, and not “{cell[:40]}”.")
    return int(digits)
