"""Working out which of a grid's lines are headings, rows, the rest of a row, or no part of the table."""

from itertools import pairwise

from rulesets.engine.support.ranges import DATE, Span

from .grid import FileLine, Grid, Hint
from .headings import (
    COMMON_HEADINGS,
    KEY_HEADING,
    LINES_SEARCHED_FOR_HEADINGS,
    familiar_headings,
    heading,
    names_dice,
    names_table,
)
from .layout import LineUse, Wanted
from .numbers import is_range, mostly_ranges, reach_both_ends, spans_in
from .ranging import Ranging

# One familiar word marks a list's headings only this near the top. Further down it may be a row, such as "Item".
_LINES_NEAR_THE_TOP = 3


def count_familiar(line: FileLine, wanted: Wanted) -> int:
    familiar = familiar_headings(wanted.known, ranged=wanted.ranged) | COMMON_HEADINGS
    cells = line.filled
    if [heading(cell) for cell in cells] == [KEY_HEADING]:
        return 0
    return len([cell for cell in cells if heading(cell) in familiar or names_table(cell, wanted.title)])


def ranged_line_uses(grid: Grid, ranging: Ranging, wanted: Wanted, head: int | None) -> list[LineUse]:
    """`head` is the position of the headings, if the GM has said."""
    lines = grid.lines
    start = 0 if head is None else head + 1
    rows = [place for place in range(start, len(lines)) if _has_a_range(lines[place], ranging, wanted)]
    first = rows[0] if rows else len(lines)
    if head is None:
        head = _headings_among(lines[:first], wanted)
    above = [LineUse.HEADINGS if place == head else LineUse.OUT for place in range(first)]
    if not rows:
        return above
    # A table that ran over several pages repeats its title and headings.
    repeated = {line.words for line in lines[:first]}
    body = [_use_in_the_body(line, ranging, repeated) for line in lines[first : rows[-1] + 1]]
    return above + body + _uses_below(lines[rows[-1] :], body, ranging, ranging.spans(lines[first:], wanted), wanted)


def _has_a_range(line: FileLine, ranging: Ranging, wanted: Wanted) -> bool:
    """A spreadsheet's date counts, so that the GM is told of it. A number alone on its line may be a page's."""
    if line.hint is Hint.ASIDE:
        return False
    cells = [line.cell(position) for position in ranging.positions]
    if len(line.filled) > 1:
        return any(is_range(cell) or DATE.fullmatch(cell) for cell in cells)
    return any(low in wanted.possible or not wanted.dice for low, _ in spans_in(cells, wanted))


def _headings_among(lines: list[FileLine], wanted: Wanted) -> int | None:
    """The line with most familiar headings, or else the widest, or else the last."""
    wide = [place for place, line in enumerate(lines) if len(line.filled) > 1 or line.hint is Hint.HEADINGS]
    return max(
        wide, key=lambda place: (count_familiar(lines[place], wanted), len(lines[place].filled), place), default=None
    )


def _lacks_a_number(line: FileLine, ranging: Ranging) -> bool:
    return not any(line.cell(position) for position in ranging.positions)


def _use_in_the_body(line: FileLine, ranging: Ranging, repeated: set[str]) -> LineUse:
    has_a_range = any(is_range(line.cell(position)) for position in ranging.positions)
    if line.hint is Hint.ASIDE or (not has_a_range and (line.hint is Hint.HEADINGS or line.words in repeated)):
        return LineUse.OUT
    if _lacks_a_number(line, ranging):
        return LineUse.RUNS_ON
    # A word alone on its line heads a section.
    return LineUse.ROW if has_a_range or len(line.filled) > 1 else LineUse.OUT


def _uses_below(
    last_row_and_below: list[FileLine], body: list[LineUse], ranging: Ranging, spans: list[Span], wanted: Wanted
) -> list[LineUse]:
    """A line below the last row carries it on only if it plainly does, since it is often a footnote."""
    is_whole = reach_both_ends(spans, wanted)
    others_run_on = LineUse.RUNS_ON in body
    uses: list[LineUse] = []
    for before, line in pairwise(last_row_and_below):
        if line.hint is Hint.ASIDE or LineUse.OUT in uses[-1:]:
            uses.append(LineUse.OUT)
        elif _lacks_a_number(line, ranging):
            uses.append(LineUse.RUNS_ON if _carries_on(before, line, others_run_on) else LineUse.OUT)
        else:
            uses.append(LineUse.OUT if is_whole or len(line.filled) == 1 else LineUse.ROW)
    return uses


def _carries_on(before: FileLine, line: FileLine, others_run_on: bool) -> bool:
    if len(before.cells) == 1:
        return True
    is_mid_sentence = line.words[0].islower() or before.words.endswith((",", ";", ":"))
    may_go_on = others_run_on and not before.words.endswith((".", "!", "?"))
    return line.number == before.number + 1 and (is_mid_sentence or may_go_on)


def list_line_uses(grid: Grid, wanted: Wanted, head: int | None) -> list[LineUse]:
    """For a table whose rows have no numbers."""
    lines = grid.lines
    if head is None and any(line.hint is Hint.BULLET for line in lines):
        uses = _uses_by_bullets(lines)
        if uses.count(LineUse.ROW) > 1:
            return uses
    if head is None:
        head = _headings_of_a_list(grid, wanted)
    uses = [LineUse.OUT if line.hint is Hint.ASIDE else LineUse.ROW for line in lines]
    if head is not None:
        # A table that ran over several pages repeats its headings. In a list of one column, a repeat may be a row.
        may_repeat = grid.width > 1
        repeated = [place for place, line in enumerate(lines) if may_repeat and line.cells == lines[head].cells]
        for place in [*range(head), *repeated]:
            uses[place] = LineUse.OUT
        uses[head] = LineUse.HEADINGS
    return _without_titles(grid, uses, wanted) if wanted.totals else uses


def _uses_by_bullets(lines: list[FileLine]) -> list[LineUse]:
    uses: list[LineUse] = []
    for before, line in pairwise([FileLine(-1, []), *lines]):
        follows_a_row = bool(uses) and uses[-1] is not LineUse.OUT and line.number == before.number + 1
        if line.hint is Hint.BULLET:
            uses.append(LineUse.ROW)
        else:
            uses.append(LineUse.RUNS_ON if follows_a_row and line.hint is Hint.NONE else LineUse.OUT)
    return uses


def _headings_of_a_list(grid: Grid, wanted: Wanted) -> int | None:
    lines = grid.lines
    places = [place for place, line in enumerate(lines) if line.hint is not Hint.ASIDE][:LINES_SEARCHED_FOR_HEADINGS]
    if not places:
        return None
    likeliest = max(places, key=lambda place: count_familiar(lines[place], wanted))
    first_full = next((place for place in places if len(lines[place].cells) >= grid.usual_width), places[0])
    familiar = count_familiar(lines[likeliest], wanted)
    if familiar > 1 or (familiar and likeliest in [*places[:_LINES_NEAR_THE_TOP], first_full]):
        return likeliest
    return first_full if _stands_over_numbers(lines[first_full:]) or lines[first_full].hint is Hint.HEADINGS else None


def _stands_over_numbers(lines: list[FileLine]) -> bool:
    """Whether the first line is all words, and one of them has a column of numbers under it."""
    first, *below = lines
    if len(first.filled) < 2 or any(map(is_range, first.cells)):
        return False
    return any(
        mostly_ranges(line.cell(position) for line in below) for position, cell in enumerate(first.cells) if cell
    )


def _without_titles(grid: Grid, uses: list[LineUse], wanted: Wanted) -> list[LineUse]:
    """A roll table's rows are to be counted, so what looks like a title goes, and so does a first line too many."""
    rows = [place for place, use in enumerate(uses) if use is LineUse.ROW]
    spare = len(rows) - len(wanted.totals)
    if spare == -1 and LineUse.HEADINGS in uses:
        head = uses.index(LineUse.HEADINGS)
        # Markdown needs headings, so a table that has none gives it a row.
        first_word = grid.lines[head].words.split()[0]
        if not (count_familiar(grid.lines[head], wanted) or names_dice(first_word)):
            uses[head] = LineUse.ROW
    for place in rows[:_LINES_NEAR_THE_TOP]:
        line = grid.lines[place]
        is_first = place == rows[0] and LineUse.HEADINGS not in uses
        if not (_looks_like_a_title(line, spare > 0) or (is_first and spare == 1)):
            break
        uses[place] = LineUse.OUT
        spare -= 1
    return uses


def _looks_like_a_title(line: FileLine, is_one_too_many: bool) -> bool:
    """A row may name dice too, as in "d6 wolves", so that alone makes no title."""
    signs = [line.words.endswith((":", "...", "…")), names_dice(line.words), is_one_too_many]
    return line.words.endswith(":") or signs.count(True) > 1
