"""What goes up and down in play: numbers with a stepper, and rows of boxes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from .bounds import Bound
from .figures import Origin
from .rulebook import Rulebook
from .sheet import Sheet
from .taps import Tap

Style = Literal["number", "boxes", "clock"]


@dataclass(frozen=True)
class Tracker:
    """A number that is lost and regained. `key` names both its line, and the score that holds what play did to it."""

    key: str
    least: int | None = 0
    # The key of the line that holds its full value, and whose label it takes.
    most: str | None = None
    # Always in view. A phone has room for about four.
    pinned: bool = True
    # The words for lowering it and for raising it.
    verbs: tuple[str, str] = ("Lose", "Gain")
    origin: Origin = Origin.SOURCE
    # What a value means, such as "unconscious", given the rest of the sheet.
    remark: Callable[[int, Sheet], str] = lambda value, sheet: ""
    # Where it starts, if rules or other facts decide that. It is kept in the facts' `starts` once play begins.
    start: Callable[[Any, Rulebook], int] | None = None
    # Harm raises it, where it lowers any other.
    counts_up: bool = False
    # The key of the tracker that takes the harm for which this has no room.
    overflow: str = ""
    # What follows harm to a character, given their scene, how much it took and how much it had no room for. It
    # returns words for the log.
    harmed: Callable[[Any, int, int], str] | None = None
    style: Style = "number"
    # How many of it fill one box.
    ticks: int = 1

    @property
    def bound(self) -> Bound:
        return Bound(self.key, self.least, self.most)


@dataclass(frozen=True)
class Reading:
    """A tracker as it stands on one sheet."""

    tracker: Tracker
    label: str
    value: int
    full: int | None
    remark: str

    def room_for(self, harm: int) -> int:
        """How much of the harm it can take."""
        end = self.full if self.tracker.counts_up else self.tracker.least
        if end is None:
            return harm
        return max(0, min(harm, end - self.value if self.tracker.counts_up else self.value - end))


def harm_shared_out(harm: int, first: Reading, others: Sequence[Reading]) -> list[tuple[Reading, int]]:
    """How far it moves the first tracker, and each into which that overflows."""
    taken = first.room_for(harm)
    following = next((each for each in others if each.tracker.key == first.tracker.overflow), None)
    rest = harm_shared_out(harm - taken, following, others) if following and harm > taken else []
    return [(first, taken if first.tracker.counts_up else -taken), *rest]


def readings(trackers: Sequence[Tracker], sheet: Sheet) -> list[Reading]:
    """Those trackers whose lines are on the sheet, so that one which is secret from its reader is left out."""
    found = []
    for tracker in trackers:
        line = sheet.line.get(tracker.key)
        if not line:
            continue
        remark = tracker.remark(line.value, sheet)
        # A sheet under revision may be from before the tracker had one.
        if tracker.most and tracker.most in sheet.line:
            full = sheet.line[tracker.most]
            found.append(Reading(tracker, full.label, line.value, full.value, remark))
        else:
            found.append(Reading(tracker, line.label, line.value, None, remark))
    return found


# The text of a box that could hold something, and does not.
EMPTY = "empty"


@dataclass(frozen=True)
class Box:
    ticked: bool
    # None if pressing it can do nothing.
    tap: Tap | None
    # What it holds, such as a spell. Blank for a plain box.
    text: str = ""


@dataclass(frozen=True)
class Boxes:
    """A row of boxes to tick, such as the wounds of one severity or the spell slots of one level."""

    key: str
    label: str
    boxes: Sequence[Box]
    # Rows of one group are shown side by side.
    group: str
    # What pressing one that holds something does, such as "Cast".
    verb: str = "Use"
