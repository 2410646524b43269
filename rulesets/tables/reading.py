"""From rows of cells to entries: finding the headings, the ranges and the text."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from rulesets.engine.dice import Dice
from rulesets.engine.questions import Unfit, prose
from rulesets.engine.ranges import RANGE, read_range
from rulesets.engine.words import fold

from .grid import MOST_COLUMNS, MOST_ROWS, TOO_LONG, Line, Unusable, read_grid

CELL_LIMIT = 500
# The headings that mark each part of a row, the likeliest first.
ROLES = {
    "low": ("from", "low", "min"),
    "high": ("to", "high", "max"),
    "range": ("roll", "range", "dice", "die", "d%", "number", "no", "#"),
    "text": ("result", "text", "name", "label", "entry", "item"),
}
# An export puts an apostrophe before whatever a spreadsheet would run.
RISKY = re.compile(r"'*[=+\-@＝＋－＠]")


@dataclass
class Entry:
    number: int
    text: str
    low: int | None = None
    high: int | None = None
    # The further cells, by their folded headings.
    cells: dict[str, str] = field(default_factory=dict)


@dataclass
class Reading:
    entries: list[Entry]
    # The further columns: each heading as it was written, by its folded form.
    headings: dict[str, str]
    # What was assumed, for whoever checks the result.
    notes: list[str]


def heading(cell: str) -> str:
    return fold(_unguarded(cell).replace("_", " ")).rstrip(".:")


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and RISKY.match(cell) else cell


def _is_range(cell: str) -> bool:
    return bool(RANGE.fullmatch(_number(cell)))


def _number(cell: str) -> str:
    """Without the marks that keep a spreadsheet from taking it for a date, or that it adds to a whole number."""
    return re.sub(r"""^'|^="|"$|[.,]0+$""", "", cell)


def read_table(content: bytes | str, dice: Dice | None, ranged: bool = True, known: Collection[str] = ()) -> Reading:
    """`known` holds the folded headings of the table's own columns."""
    familiar = {*known, "key", *(name for role in (ROLES if ranged else ["text"]) for name in ROLES[role])}

    def recognised(line: Line) -> int:
        return sum(heading(cell) in familiar for cell in line.cells)

    def sense(lines: list[Line]) -> int:
        if ranged:
            return sum(len(list(filter(None, line.cells))) > 1 and any(map(_is_range, line.cells)) for line in lines)
        # Without headings, only tabs separate: a comma is likelier part of a name.
        return 4 * max(map(recognised, lines[:20]), default=0) + (0 if any(line.cells[1:] for line in lines) else 1)

    if not (lines := read_grid(content, ranged, sense)):
        raise Unusable("There is nothing in this table.")
    if ranged:
        start = next((n for n, line in enumerate(lines) if sense([line])), None)
        if start is None:
            raise Unusable("No row starts with a number or a range, such as “3-12”, followed by its result.")
        head = _headings_before(lines[:start], recognised)
    else:
        best = max(range(min(20, len(lines))), key=lambda n: recognised(lines[n]))
        head = best if recognised(lines[best]) else None
    body = lines[head + 1 :] if head is not None else lines[(start or 0) if ranged else 0 :]
    skipped = [line for line in lines[: len(lines) - len(body)] if head is None or line is not lines[head]]
    notes = [f"Row {line.number} was taken for a title, and left out." for line in skipped]
    names = lines[head].cells if head is not None else []
    return _entries([line for line in body if line.cells != names], names, dice, ranged, known, notes)


def _headings_before(lines: list[Line], recognised: Callable[[Line], int]) -> int | None:
    wide = [n for n, line in enumerate(lines) if len(list(filter(None, line.cells))) > 1]
    return max(wide, key=lambda n: (recognised(lines[n]), len(lines[n].cells), -n), default=None)


def _roles(body: list[Line], names: list[str], ranged: bool, known: Collection[str]) -> dict[str, int]:
    """Which column holds each part of a row."""
    folded, width = list(map(heading, names)), max(len(line.cells) for line in body)
    roles = {
        role: folded.index(name)
        for role in (ROLES if ranged else ["text"])
        for name in reversed(ROLES[role])
        if name in folded
    }
    columns = [[line.cells[n] for line in body if line.cells[n:] and line.cells[n]] for n in range(width)]
    if ranged and not {"low", "high"} <= roles.keys():
        roles = {role: n for role, n in roles.items() if role not in ("low", "high")}
        numeric = [n for n, cells in enumerate(columns) if 2 * sum(map(_is_range, cells)) > len(cells)] or [0]
        first = roles.setdefault("range", numeric[0])
        if not names and first + 1 in numeric and width > first + 2:
            roles |= {"low": roles.pop("range"), "high": first + 1}
    elif ranged:
        roles.pop("range", None)
    spare = [n for n in range(width) if columns[n] and n not in roles.values()]
    unclaimed = [n for n in spare if not folded[n:] or folded[n] not in (*known, "key")]
    if "text" not in roles and not unclaimed:
        raise Unusable("No column holds the rows’ text. Head it “Name” or “Result”.")
    return roles if "text" in roles else {**roles, "text": unclaimed[0]}


def _entries(
    body: list[Line], names: list[str], dice: Dice | None, ranged: bool, known: Collection[str], notes: list[str]
) -> Reading:
    if not body:
        raise Unusable("There are headings, but no rows.")
    if sum(not line.runs_on for line in body) > MOST_ROWS:
        raise Unusable(TOO_LONG)
    if (width := max(len(line.cells) for line in body)) > MOST_COLUMNS:
        raise Unusable(f"A table can have {MOST_COLUMNS} columns at most.")
    roles = _roles([line for line in body if not line.runs_on], names, ranged, known)
    further = {n: _unguarded(name) for n, name in enumerate(names) if name and n not in roles.values()}
    if len({heading(name) for name in further.values()}) < len(further):
        raise Unusable("Two columns have the same heading.")
    entries: list[Entry] = []
    faults = []
    for line in body:
        try:
            if line.runs_on:
                entries[-1].text = prose(f"{entries[-1].text} {line.cells[0]}", CELL_LIMIT)
                notes.append(f"Row {line.number} has no number, so it was joined to the row before.")
            else:
                entries.append(
                    _entry(Line(line.number, line.cells + [""] * (width + len(names))), roles, further, dice)
                )
        except (Unfit, ValueError, IndexError) as fault:
            faults.append(f"Row {line.number}: {fault if not isinstance(fault, IndexError) else 'it has no number.'}")
    if faults:
        raise Unusable(*faults)
    return Reading(entries, {heading(name): name for name in further.values()}, notes)


def _entry(line: Line, roles: dict[str, int], further: dict[int, str], dice: Dice | None) -> Entry:
    cells = [prose(_unguarded(cell), CELL_LIMIT) for cell in line.cells]
    if stray := next((cell for n, cell in enumerate(cells) if cell and n not in (*roles.values(), *further)), None):
        raise ValueError(
            f"“{stray[:40]}” is under no heading. Add one, or put quotes round a text with a separator in it."
        )
    entry = Entry(line.number, cells[roles["text"]], cells={heading(name): cells[n] for n, name in further.items()})
    if "range" in roles:
        entry.low, entry.high = read_range(_number(cells[roles["range"]]), dice)
    elif "low" in roles:
        low, high = _number(cells[roles["low"]]), _number(cells[roles["high"]])
        entry.low, entry.high = read_range(f"{low}-{high}" if high else low, dice)
    if not entry.text:
        raise ValueError("it has no text.")
    return entry
