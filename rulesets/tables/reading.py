"""Reading a file as a table's entries: each row's range, text and further cells."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from rulesets.engine.notation import BadDice
from rulesets.engine.questions import prose
from rulesets.engine.support.ranges import TableDice, read_ranges
from rulesets.engine.words import counted
from rulesets.memory import heavy_work

from .grid import MOST_ROWS, TOO_LONG, BadTable, FileLine, Split, quoted_briefly
from .guessing import lay_out
from .headings import heading
from .layout import Choices, ColumnUse, Layout, LineUse, Part, Wanted
from .marks import unguarded
from .notes import notes_of
from .numbers import dice_in, have_the_same_odds, is_range, range_text

# Of a row's own text, and of each further cell.
TEXT_LIMIT = 500
CELL_LIMIT = 8_000


@dataclass
class ReadRow:
    # The line of the file on which it starts.
    number: int
    text: str
    low: int | None = None
    high: int | None = None
    # The further cells, by their folded headings.
    cells: dict[str, str] = field(default_factory=dict)


@dataclass
class Reading:
    entries: list[ReadRow]
    # The further columns: each heading as it was written, by its folded form.
    headings: dict[str, str]
    # What was assumed, for whoever checks the result.
    notes: list[str]


@dataclass
class _Half:
    """The positions of the columns that give one entry. A line has several if the table's parts stand side by side."""

    parts: dict[Part, int] = field(default_factory=dict)
    # By folded heading.
    further: dict[str, int] = field(default_factory=dict)

    @property
    def numbers(self) -> list[int]:
        return [self.parts[part] for part in (Part.RANGE, Part.LOW, Part.HIGH) if part in self.parts]

    @property
    def positions(self) -> list[int]:
        return [*self.parts.values(), *self.further.values()]


@heavy_work()
def read_table(content: bytes | str, dice: TableDice | None, ranged: bool = True, *, encoding: str = "") -> Reading:
    """Read a file or pasted text, or raise BadTable with the reasons.

    `ranged` says that each row has a range of numbers. Bytes that are not Unicode need their `encoding`.
    """
    wanted = Wanted(dice, ranged)
    return read_layout(lay_out(content, wanted, Choices(encoding=encoding)), wanted)


def read_layout(layout: Layout, wanted: Wanted) -> Reading:
    if not layout.lines(LineUse.ROW):
        raise BadTable("There are headings, but no rows." if layout.headings.cells else "There are no rows.")
    halves = _halves(layout.column_uses)
    _check_for_stray_cells(layout)
    _check_for_other_dice(layout, wanted)
    _check_for_a_second_die(layout)
    entries = _read_entries(layout, halves, wanted)
    if len(entries) > MOST_ROWS:
        raise BadTable(TOO_LONG)
    notes = notes_of(layout)
    if wanted.ranged and not halves[0].numbers:
        _number_in_order(entries, wanted)
        notes.append("The rows have no numbers, so they were numbered in order.")
    lows = [entry.low or 0 for entry in entries]
    if layout.grid.split is Split.BOOK and lows != sorted(lows) and not layout.grid.notes:
        notes.append("The rows’ numbers are out of order. If they are part of the texts, have the lines left whole.")
    further = [use.heading for use in layout.column_uses if use.part is Part.FURTHER]
    return Reading(entries, {heading(written): written for written in further}, notes)


def _halves(uses: list[ColumnUse]) -> list[_Half]:
    """A new half starts wherever the use of the first column comes again."""
    used = [(position, use) for position, use in enumerate(uses) if use.part not in (Part.OUT, Part.UNKNOWN)]
    halves: list[_Half] = []
    for position, use in used:
        if use == used[0][1]:
            halves.append(_Half())
        half = halves[-1]
        if use.part is Part.FURTHER:
            first = half.further.setdefault(heading(use.heading), position)
        else:
            first = half.parts.setdefault(use.part, position)
        if first != position:
            what = f"have the heading {quoted_briefly(use.heading)}" if use.heading else "are taken for the same thing"
            raise BadTable(f"Columns {first + 1} and {position + 1} {what}. Leave one out, or give it another use.")
    if not halves or any(Part.TEXT not in half.parts for half in halves):
        raise BadTable("No column holds the rows’ text. Say which does, or head it “Name” or “Result”.")
    for half in halves:
        numbers = set(half.parts) - {Part.TEXT}
        if numbers not in (set(), {Part.RANGE}, {Part.LOW, Part.HIGH}) or bool(numbers) != bool(halves[0].numbers):
            raise BadTable("Each row needs one column for its range, or one for “From” and one for “To”.")
    return halves


def _check_for_stray_cells(layout: Layout) -> None:
    """Refuse a cell under no heading, and one that a workbook holds in a form that cannot be used."""
    unknown = layout.positions(Part.UNKNOWN)
    left_out = layout.positions(Part.OUT)
    faults = []
    for line in layout.lines(LineUse.HEADINGS, LineUse.ROW, LineUse.RUNS_ON):
        faults += [fault for position, fault in (line.faults or {}).items() if position not in left_out]
        if stray := next(filter(None, map(line.cell, unknown)), ""):
            faults.append(
                f"Row {line.number}: {quoted_briefly(stray)} is under no heading. "
                "Add one, or put quotes round a text with a separator in it."
            )
    if faults:
        raise BadTable(*faults)


def _check_for_other_dice(layout: Layout, wanted: Wanted) -> None:
    """Ranges for d4+d8 cover 2d6 exactly, so only their heading shows that each row's odds would change."""
    for position in layout.positions(Part.RANGE):
        dice = dice_in(layout.headings.cell(position))
        with suppress(BadDice):
            if dice and wanted.dice and dice.totals == wanted.totals and not have_the_same_odds(dice, wanted.dice):
                raise BadTable(
                    f"The ranges are headed “{dice}”, but this table is rolled with {wanted.dice}, which has other "
                    f"odds. To use them as they are, head them “{wanted.dice}”."
                )


def _check_for_a_second_die(layout: Layout) -> None:
    """Lines that only another die tells apart would run together into one result."""
    numbers = layout.positions(Part.RANGE)
    unnumbered = [line for line in layout.grid.lines if not any(map(line.cell, numbers))]
    for position, written in enumerate(layout.headings.cells if numbers else ()):
        if position not in numbers and dice_in(written) and any(is_range(line.cell(position)) for line in unnumbered):
            raise BadTable(
                f"The column {quoted_briefly(written)} is for a second die, and a table has one roll. "
                "Give each result a range of its own, or put those that share a number in one row."
            )


def _read_entries(layout: Layout, halves: list[_Half], wanted: Wanted) -> list[ReadRow]:
    entries = []
    faults = []
    for half in halves:
        for line in _whole_rows(layout, half):
            try:
                entries += _entries_in(line, half, wanted)
            except ValueError as fault:
                faults.append(f"Row {line.number}: {fault}")
    if faults:
        raise BadTable(*faults)
    if not entries:
        raise BadTable("There are no rows.")
    return entries


def _whole_rows(layout: Layout, half: _Half) -> list[FileLine]:
    """The rows that have something in this half, each with the lines that carry it on."""
    runs: list[list[FileLine]] = []
    positions = half.positions
    for line, use in zip(layout.grid.lines, layout.line_uses, strict=True):
        if use not in (LineUse.ROW, LineUse.RUNS_ON) or not any(map(line.cell, positions)):
            continue
        if use is LineUse.RUNS_ON and runs:
            runs[-1].append(line)
        else:
            runs.append([line])
    return [run[0] if len(run) == 1 else _joined(run, half) for run in runs]


def _joined(run: list[FileLine], half: _Half) -> FileLine:
    first, *rest = run
    cells = [[first.cell(position)] for position in range(max(half.positions) + 1)]
    for line in rest:
        for position in sorted(half.positions):
            # A number that was not a row's is part of the text.
            target = half.parts[Part.TEXT] if position in half.numbers else position
            cells[target].append(line.cell(position))
    return FileLine(first.number, [" ".join(filter(None, pieces)) for pieces in cells])


def _entries_in(line: FileLine, half: _Half, wanted: Wanted) -> list[ReadRow]:
    """One entry, or one for each run of numbers in a range such as `1-3, 6`."""
    further = {folded: prose(unguarded(line.cell(position)), CELL_LIMIT) for folded, position in half.further.items()}
    entry = ReadRow(line.number, prose(unguarded(line.cell(half.parts[Part.TEXT])), TEXT_LIMIT), cells=further)
    entries = [entry]
    if half.numbers:
        numbers = range_text([unguarded(line.cell(position)) for position in half.numbers], wanted)
        if not numbers:
            raise ValueError("it has no number.")
        entries = [replace(entry, low=low, high=high) for low, high in read_ranges(numbers[:TEXT_LIMIT], wanted.dice)]
    if not entry.text:
        raise ValueError("it has no text.")
    return entries


def _number_in_order(entries: list[ReadRow], wanted: Wanted) -> None:
    advice = "No row starts with a number or a range, such as “3-12”, followed by its result."
    if not wanted.dice:
        raise BadTable(advice)
    if len(entries) != len(wanted.totals):
        raise BadTable(
            f"{advice} Without numbers, a {wanted.dice} table needs {len(wanted.totals):,} rows, "
            f"and this has {counted(len(entries), 'row')}."
        )
    for entry, total in zip(entries, wanted.totals, strict=True):
        entry.low = total
        entry.high = total
