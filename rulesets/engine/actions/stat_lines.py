"""Reading the foes that a GM types or pastes: `Wolf × 3`, `Troll: HP 20, Armour 2`, or a book's block of lines."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import pairwise
from random import Random
from typing import Any

from rulesets.engine.fights import NUMERIC_COLUMNS
from rulesets.engine.notation import Expression, parse, why_unreadable
from rulesets.engine.questions import Unfit, prose
from rulesets.engine.rulebook import Row, Table
from rulesets.engine.words import fold, listed

from .stats import LARGEST_STAT, StatReader

LONGEST_TEXT = 6_000
LONGEST_NAME = 60

_COUNT = r"\d{0,2}d\d{1,3}(?:[+-]\d{1,2})?|\d{1,4}"
_COUNT_LAST = re.compile(
    rf"(?P<name>.+?)(?: x| ?[×*]) ?(?P<count>{_COUNT})|(?P<bracketed>.+?) ?\((?P<in>{_COUNT})\)", re.I
)
_COUNT_FIRST = re.compile(rf"(?P<count>{_COUNT})(?: ?[×*] ?| ?x | )(?P<name>.+)", re.I)
_MARKDOWN = re.compile(r"\*\*|__|^[#>•-]+ |^\* ", re.M)
_MOST_WORDS_IN_A_NAME = 6
# Each ending of a plural, with the singular's.
_PLURALS = (("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man"))


@dataclass(frozen=True)
class StatLine:
    name: str
    # Dice, if they are still to be rolled.
    count: int | str
    # Its cells, by the keys of the table's columns.
    stats: dict[str, Any]
    # Where they differ: a number for each of them, by its column's key.
    each: dict[str, list[int]] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.name if self.count == 1 else f"{self.name} × {self.count}"

    def written(self, key: str) -> str:
        return listed(map(str, self.each.get(key, [self.stats[key]])))

    def rolled_count(self, rng: Random) -> int:
        return self.count if isinstance(self.count, int) else max(1, parse(self.count).roll(rng))

    def rolled_stats(self, table: Table, rng: Random, which: int) -> dict[str, Any]:
        """For one of them, counted from 0. A number that is given as dice comes to 1 at least."""
        own = {key: numbers[which] for key, numbers in self.each.items()}
        return self._with_numbers(table, lambda dice: dice.roll(rng)) | own

    def usual_stats(self, table: Table) -> dict[str, Any]:
        """For a table, which holds no dice where a number goes."""
        return self._with_numbers(table, lambda dice: (dice.totals[0] + dice.totals[-1]) // 2)

    def _with_numbers(self, table: Table, number_for: Callable[[Expression], int]) -> dict[str, Any]:
        numeric = [column.key for column in table.columns if column.type in NUMERIC_COLUMNS]
        dice = {key: parse(self.stats[key]) for key in numeric if isinstance(self.stats.get(key), str)}
        return self.stats | {key: min(max(1, number_for(each)), LARGEST_STAT) for key, each in dice.items()}


def read_foes(text: str, table: Table, needed: Sequence[str]) -> list[StatLine]:
    """Raises Unfit, with the reason, if a foe cannot be read or lacks a number in a column that is `needed`."""
    reader = StatReader(table, needed)
    lines = list(_lines(text, table, reader))
    starts = _starts(lines, table, reader)
    foes = [_read_foe(lines[start:end], table, reader) for start, end in pairwise([*starts, len(lines)])]
    labels = {column.key: column.label for column in table.columns}
    for foe in foes:
        for key in needed:
            full = min(foe.each[key]) if key in foe.each else foe.stats.get(key, 0)
            if isinstance(full, int) and full < 1:
                raise Unfit(f"{foe.name} needs its {labels[key]}, as in “{foe.name}: {labels[key]} 8”.")
    return foes


def _lines(text: str, table: Table, reader: StatReader) -> Iterator[str]:
    """A semicolon before another foe ends a line too, and so does a comma in a list of the table's foes."""
    for written in _MARKDOWN.sub("", prose(text, LONGEST_TEXT, multiline=True)).splitlines():
        lines: list[str] = []
        for part in filter(None, (" ".join(part.split()) for part in written.split(";"))):
            is_a_list = bool(lines) and not _head(lines[-1], table, reader)[1]
            if lines and not (is_a_list or _names_a_foe(part, table, reader)):
                lines[-1] += f"; {part}"
            else:
                lines.append(part)
        for line in lines:
            names = [name.strip() for name in line.split(",") if name.strip()]
            is_one_foe = _head(line, table, reader)[1] or _row_in(line, table)
            yield from names if not is_one_foe and any(_row_in(name, table) for name in names) else [line]


def _head(line: str, table: Table, reader: StatReader) -> tuple[str, str]:
    """What stands before a line's stats, and those."""
    if _row_in(line, table):
        return line, ""
    head, colon, rest = line.partition(":")
    stat = reader.first_stat.search(line)
    if stat and stat.start() < len(head):
        head, rest = line[: stat.start()], line[stat.start() :]
        return head.strip(" ,.(–—-"), rest.removesuffix(")") if head.endswith("(") else rest
    if colon:
        return head.strip(), rest.strip()
    return ("", line) if reader.label.match(line) and not _is_like_a_name(line) else (line, "")


def _names_a_foe(line: str, table: Table, reader: StatReader) -> bool:
    head, stats = _head(line, table, reader)
    return bool(_row_in(head, table)) or (_is_like_a_name(head) and reader.gives_health(stats))


def _is_like_a_name(line: str) -> bool:
    words = _name_and_count(line)[0]
    return 0 < len(words.split()) <= _MOST_WORDS_IN_A_NAME and not re.search(r"[:,.(]|\dd\d|\bd\d", words)


def _starts(lines: list[str], table: Table, reader: StatReader) -> list[int]:
    """The position of each foe's first line. A name on its own line shows itself by the health that follows it."""
    starts: list[int] = []
    is_whole = is_a_block = False
    # The latest run of lines that could be a name, and what a book prints below one.
    names: list[int] = []
    for place, line in enumerate(lines):
        head, stats = _head(line, table, reader)
        is_a_name = not stats and _is_like_a_name(head)
        # A name that the table lacks, in a list of foes, must be refused and not become a note.
        is_next_in_a_list = is_whole and not is_a_block and _is_like_a_name(head) and not reader.label.match(head)
        if not starts or is_next_in_a_list or _names_a_foe(line, table, reader):
            starts.append(place)
            is_whole, is_a_block, names = _names_a_foe(line, table, reader), False, []
            continue
        is_a_block = True
        if is_a_name:
            names = [*names, place] if names[-1:] == [place - 1] else [place]
        elif reader.gives_health(line):
            if is_whole and names:
                starts.append(names[0])
            is_whole, names = True, []
    return starts


def _read_foe(lines: list[str], table: Table, reader: StatReader) -> StatLine:
    head, stats = _head(lines[0], table, reader)
    name, count = (head, 1) if _row_named(head, table) else _name_and_count(head)
    row = _row_named(name, table)
    if isinstance(count, str) and (fault := why_unreadable(count)):
        raise Unfit(f"{name}: {fault}")
    if not count:
        raise Unfit(f"Add at least one {name}.")
    if not name or (len(name) > LONGEST_NAME and not row):
        raise Unfit(f"Each foe needs a name, of {LONGEST_NAME} characters at most.")
    healths, stat_lines = reader.healths_in([stats, *lines[1:]])
    if healths and count not in (1, len(healths)):
        raise Unfit(f"{name} × {count} has {len(healths)} numbers for its health. Give one, or one for each.")
    count, each = len(healths) or count, {reader.health: healths} if healths else {}
    own_stats = reader.read(stat_lines)
    if row:
        return StatLine(row.label[:LONGEST_NAME], count, {**row.cells, **own_stats}, each)
    if not own_stats:
        raise Unfit(_why_unknown(name, table))
    return StatLine(name, count, own_stats, each)


def _name_and_count(head: str) -> tuple[str, int | str]:
    if match := _COUNT_LAST.fullmatch(head):
        name, count = match["name"] or match["bracketed"], match["count"] or match["in"]
    elif match := _COUNT_FIRST.fullmatch(head):
        name, count = match["name"], match["count"]
    else:
        return head, 1
    return name, int(count) if count.isdecimal() else count.lower()


def _row_in(head: str, table: Table) -> Row | None:
    # A name can itself begin or end with a number.
    return _row_named(head, table) or _row_named(_name_and_count(head)[0], table)


def _row_named(name: str, table: Table) -> Row | None:
    folded = fold(name)
    singulars = [folded.removesuffix(plural) + singular for plural, singular in _PLURALS if folded.endswith(plural)]
    rows = (table.by_label.get(candidate) for candidate in (folded, *singulars))
    return next((row for row in rows if row and not row.retired), None)


def _why_unknown(name: str, table: Table) -> str:
    labels = {fold(row.label): row.label for row in table}
    close = get_close_matches(fold(name), labels, n=1)
    suggestion = f" Did you mean {labels[close[0]]}?" if close else ""
    example = ", ".join(f"{column.label} 2" for column in table.columns if column.type in NUMERIC_COLUMNS)
    return f"Your foes have no “{name}”.{suggestion} For a new one, give its numbers: “{name}: {example}”."
