"""A table that a GM pastes to roll on. No rule reads it, so its dice can be worked out from its numbers."""

import re
from dataclasses import replace

from rulesets.engine.figures import Origin
from rulesets.engine.notation import BadDice, Expression, parse
from rulesets.engine.rulebook import Row, Table
from rulesets.memory import heavy_work

from .grid import BadTable
from .guessing import lay_out
from .layout import NUMBERS, Choices, Layout, LineUse, Wanted
from .numbers import dice_in
from .reading import Reading, read_layout
from .rewriting import HIGHEST_RANGE

# Those whose totals do not start at 1, by their lowest and highest.
_DICE_BY_ENDS = {
    **{(count, count * sides): f"{count}d{sides}" for count in (2, 3, 4) for sides in (4, 6, 8, 10, 12, 20)},
    (11, 66): "d66",
    (0, 99): "d100",
    (0, 9): "d10",
}


@heavy_work()
def read_roll_table(text: str, dice: str = "") -> tuple[Table, list[str]]:
    """The table, without key or title, and what was assumed. With no numbers, rows are as likely. Raises BadTable."""
    try:
        rolled_with = parse(dice) if dice else _dice_of(lay_out(text, Wanted(None), Choices()))
        if rolled_with and not 0 <= rolled_with.totals[0] <= rolled_with.totals[-1] <= HIGHEST_RANGE:
            raise BadTable(f"A table’s numbers run from 0 to {HIGHEST_RANGE:,} at most, and {rolled_with} does not.")
    except BadDice as fault:
        raise BadTable(str(fault)) from None
    wanted = Wanted(rolled_with, ranged=bool(rolled_with))
    reading = read_layout(lay_out(text, wanted, Choices()), wanted)
    table = Table("", "", Origin.HOUSE, _rows(reading), dice=str(rolled_with or ""))
    if faults := table.faults():
        raise BadTable(*faults)
    return replace(table, rows=tuple(sorted(table.rows, key=lambda row: row.low or 0))), reading.notes


def _dice_of(layout: Layout) -> Expression | None:
    numbers = layout.positions(*NUMBERS)
    if not numbers:
        return None
    if headed := dice_in(layout.headings.cell(numbers[0])):
        return headed
    if any(re.search(r"\b00$", line.cell(numbers[-1])) for line in layout.lines(LineUse.ROW)):
        return parse("d100")
    try:
        entries = read_layout(layout, Wanted(None)).entries
    except BadTable as fault:
        raise BadTable(*fault.reasons, "If the numbers are right, say which dice they are for.") from None
    low, high = min(entry.low or 0 for entry in entries), max(entry.high or 0 for entry in entries)
    if low != 1 and (low, high) not in _DICE_BY_ENDS:
        raise BadTable(f"Its numbers run from {low} to {high}. Say which dice give those.")
    return parse(f"d{high}" if low == 1 else _DICE_BY_ENDS[low, high])


def _rows(reading: Reading) -> tuple[Row, ...]:
    """A roll gives one text, so further columns join the first."""
    rows = []
    for number, entry in enumerate(reading.entries):
        further = [f"{reading.headings[heading]}: {cell}" for heading, cell in entry.cells.items() if cell]
        rows.append(Row(str(number), " · ".join([entry.text, *further]), Origin.HOUSE, entry.low, entry.high))
    return tuple(rows)
