"""A part of a sheet, as a GM describes it in a form. It becomes part of a game's file, or else a house addition."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from .figures import HIGHEST, LOWEST, numeral
from .words import counted, listed

Kind = Literal["section", "score", "sum", "tracker", "boxes", "text", "list", "roll", "line"]
NUMBERS = ("score", "sum", "tracker", "boxes")


@dataclass(frozen=True)
class SheetPart:
    key: str
    # A "line" is any other that a game's file puts in a section.
    kind: Kind
    label: str
    about: str = ""
    # Only its player and the GM see it.
    private: bool = False
    # The key of the section that it stands in.
    section: str = ""
    # How a section is drawn.
    style: str = ""

    # What a score is rolled with, if it is rolled; what a roll throws, or one die of its pool.
    dice: str = ""
    # Where a score that is not rolled starts, or a tracker.
    start: int = 0
    least: int | None = None
    # Of a score, a tracker, boxes, or a list's entries.
    most: int | None = None
    # A score that its player fills in as they make the character.
    typed: bool = False
    # A score that its player can change in play.
    by_hand: bool = False
    signed: bool = False
    # A tracker that starts at its most.
    full: bool = False
    # A text of several lines.
    long: bool = False

    # The keys of the numbers that a sum adds, that a roll is made with, or of the one that is a tracker's most.
    lines: tuple[str, ...] = ()
    times: int = 1
    divided_by: int = 1
    plus: int = 0

    # A roll adds its line to its dice, unless it must be at or under it, or has that many dice.
    under: bool = False
    pool: bool = False
    # A pool counts the dice that show this or more. Without it, its highest die is the roll.
    hits: int | None = None
    # The least totals for a success, and for a partial one.
    target: int | None = None
    partial: int | None = None
    advantage: bool = False
    damage: bool = False

    # How it works is more than a form can say, so that is left as its game's file has it.
    in_the_file: bool = False
    # Only in a proposed change.
    removed: bool = False
    # The one line of a roll, as release 0.2.0 wrote it in rules and in character files.
    line: str = ""

    def __post_init__(self) -> None:
        if self.line:
            object.__setattr__(self, "lines", (self.line,))
            object.__setattr__(self, "line", "")

    @property
    def ends(self) -> tuple[int, int]:
        """The least and the most that can be typed for a score."""
        return LOWEST if self.least is None else self.least, HIGHEST if self.most is None else self.most

    def sum_of(self, names: Sequence[str]) -> str:
        """As in `(Strength + Wits) ÷ 2`, with these names for its lines."""
        total = " + ".join(names)
        needs_brackets = len(names) > 1 and (self.times, self.divided_by) != (1, 1)
        return (f"({total})" if needs_brackets else total) + self.arithmetic

    @property
    def arithmetic(self) -> str:
        """What a sum does to the total of its lines, as in ` × 2 + 10`."""
        parts = [
            f" × {self.times}" if self.times != 1 else "",
            f" ÷ {self.divided_by}" if self.divided_by != 1 else "",
            f" {'+' if self.plus > 0 else '−'} {abs(self.plus)}" if self.plus else "",
        ]
        return "".join(parts)


def in_words(part: SheetPart, labels: dict[str, str] | None = None) -> str:
    """`labels` are those of the lines that it may name, by their keys."""
    names = [(labels or {}).get(key, "a score") for key in part.lines]
    if part.in_the_file:
        return f"{'boxes' if part.kind == 'boxes' else f'a {part.kind}'}, as the game’s file has it"
    match part.kind:
        case "score" if part.dice:
            return f"a score, rolled on {part.dice}"
        case "score" if part.typed:
            return "a score that its player fills in" + (f", {numeral(part.start)} at first" if part.start else "")
        case "score":
            return f"a score that starts at {numeral(part.start)}"
        case "sum":
            return f"a sum: {part.sum_of(names)}"
        case "tracker":
            most = names[0] if names else part.most
            start = "full" if part.full else f"at {part.start}"
            return f"a tracker that starts {start}" + (f"{', at' if part.full else ' of'} {most}" if most else "")
        case "boxes":
            return f"as many boxes as {names[0]}" if names else counted(part.most or 0, "box", "boxes")
        case "list" if part.most:
            return f"a list of up to {part.most}"
        case "roll":
            return _roll_in_words(part, listed(names, "or") if len(names) <= 4 else f"any of {len(names)} scores")
    return f"a {part.kind}"


def _roll_in_words(roll: SheetPart, score: str) -> str:
    if roll.pool:
        kept = f"counting each {roll.hits} or more" if roll.hits else "keeping the highest"
        words = f"a roll of one {roll.dice} for each point of {score}, {kept}"
    else:
        words = f"a roll of {roll.dice}" + (f", {'under' if roll.under else 'plus'} {score}" if score else "")
    return words if roll.target is None else f"{words}, to reach {numeral(roll.target)}"


def changes_between(before: Sequence[SheetPart], after: Sequence[SheetPart]) -> Iterator[str]:
    earlier, later = ({part.key: part for part in parts} for parts in (before, after))
    labels = labels_of([*before, *after])
    for key, part in later.items():
        if key not in earlier:
            yield f"Adds {part.label}: {in_words(part, labels)}"
        elif changes := list(_changes_to(earlier[key], part, labels)):
            yield f"{earlier[key].label}: {'; '.join(changes)}"
    yield from (f"Removes {gone.label}: {in_words(gone, labels)}" for gone in before if gone.key not in later)
    if [key for key in earlier if key in later] != [key for key in later if key in earlier]:
        yield "Changes the order"


def _changes_to(before: SheetPart, after: SheetPart, labels: dict[str, str]) -> Iterator[str]:
    if before.label != after.label:
        yield f"renamed “{after.label}”"
    if (was := in_words(before, labels)) != (now := in_words(after, labels)):
        yield f"{was} → {now}"
    elif replace(before, label=after.label, about=after.about, private=after.private, section=after.section) != after:
        yield "works a little differently"
    if before.section != after.section:
        yield f"moved to {labels.get(after.section, 'no section')}"
    if before.private != after.private:
        yield "now seen only by its player and the GM" if after.private else "now seen by the whole party"
    if before.about != after.about:
        yield f"described as “{after.about}”" if after.about else "no longer described"


def line_key(addition: SheetPart) -> str:
    """That of a house addition's line."""
    return f"house.{addition.key}"


def labels_of(parts: Sequence[SheetPart]) -> dict[str, str]:
    """By each key that another part may know one by."""
    return {key: part.label for part in parts for key in (part.key, line_key(part))}
