"""Walking a log without some of its entries, to find the least that must go with them."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from rulesets.engine.debts import Debt, caused
from rulesets.engine.figures import Origin
from rulesets.engine.outlooks.outlook import Outlook
from rulesets.engine.trackers import Tracker

from .operations import Operation

# The source of a term that holds an entry to a tracker's ends, once an earlier one has been undone.
_CUT = "cut"
_ALWAYS_POSSIBLE = ("add", "reset", "set", "put", "gain")
# Each takes a sheet to be worked out, so a very long log is tested only this far.
MOST_TESTED = 500


@dataclass(frozen=True)
class Logged:
    """One entry, as far as facts go."""

    id: int
    action: Hashable
    operations: Sequence[Operation]
    # The keys of the lines that it changed. Empty if they are not known.
    lines: Collection[str] = ()
    # False for a request that waits: it may rest on others, but has changed nothing yet.
    done: bool = True
    # It does nothing but move a tracker, so it pays for nothing.
    only_tracks: bool = False


@dataclass
class Rewound:
    after: Outlook
    # The actions that could not have happened without the removed ones.
    going: list[Hashable] = field(default_factory=list)
    # The new operations of each entry that stays, but does more or less than it did, by its id.
    trimmed: dict[int, list[Operation]] = field(default_factory=dict)
    # What would be owed that no entry can make good by going too.
    new_debts: list[Debt] = field(default_factory=list)


def rewind(now: Outlook, start: Any, log: Sequence[Logged], removed: Collection[Hashable]) -> Rewound:
    """`start` is the facts from before the log, and `now` what it all comes to."""
    known_debts = [*now.debts, *_paid_by(removed, now.with_facts(start), log)]
    owed: set[str] = set()
    while True:
        rewound = _Walk(now, start, owed).through(log, removed)
        rewound.new_debts = caused(known_debts, rewound.after.debts)
        newly_owed = {debt.key for debt in rewound.new_debts} - owed
        if not newly_owed:
            return rewound
        owed |= newly_owed


def _paid_by(removed: Collection[Hashable], start: Outlook, log: Sequence[Logged]) -> list[Debt]:
    """The debts that stood when the removed entries were made, and that those changed. An undo may bring them back."""
    changed = {key for entry in log if entry.action in removed for key in entry.lines}
    earlier = takewhile(lambda entry: entry.action not in removed, log)
    then = start.after([operation for entry in earlier if entry.done for operation in entry.operations])
    return [debt for debt in then.debts if debt.line in changed]


def still_fits(now: Outlook, operations: Iterable[Operation]) -> bool:
    """Whether all that a request rests on is as it was, and all that it takes away is there."""
    facts = now.played.copy()
    for operation in operations:
        if operation.do == "need" and operation.value:
            if operation.value != [now.with_facts(facts).facts.found_for(operation)]:
                return False
        elif not _is_met(operation, facts, now):
            return False
        facts.apply([operation])
    return True


def _is_met(operation: Operation, facts: Any, now: Outlook) -> bool:
    if operation.do == "if":
        return now.game.play.holds(operation.name, now.with_facts(facts).facts, now.rules)
    return bool(facts.has_what_it_takes(operation))


class _Walk:
    """Keeps the facts both with all the entries and without some. An entry goes if it adds to a debt that is `owed`."""

    def __init__(self, now: Outlook, start: Any, owed: set[str]) -> None:
        self.now = now
        self.owed = owed
        self.with_all = start.copy()
        self.without = start.copy()
        play = now.game.play
        self.foes_trackers = {tracker.key: tracker for tracker in play.fight.trackers}
        self.trackers = self.foes_trackers | {
            tracker.key: tracker for tracker in (*play.trackers, *play.party_trackers)
        }
        self.tests_left = MOST_TESTED

    def through(self, log: Sequence[Logged], removed: Collection[Hashable]) -> Rewound:
        going: list[Hashable] = []
        trimmed = {}
        has_parted = False
        for entry in log:
            kept: Sequence[Operation] | None = entry.operations
            if entry.action in removed or entry.action in going:
                kept = None
                has_parted = True
            elif has_parted:
                standing = self._standing(entry)
                kept = None if standing is None else self._within_limits(entry, standing)
                if kept is None:
                    going.append(entry.action)
                elif kept != entry.operations:
                    trimmed[entry.id] = list(kept)
            if entry.done:
                self.with_all.apply(entry.operations)
                self.without.apply(kept or ())
        return Rewound(self.now.with_facts(self.without), going, trimmed)

    def _standing(self, entry: Logged) -> Sequence[Operation] | None:
        """Its operations whose own conditions still hold. None if the entry as a whole could not have been made."""
        if all(each.do in _ALWAYS_POSSIBLE and not each.when for each in entry.operations):
            return entry.operations
        with_all, without = self.with_all.copy(), self.without.copy()

        def has_lapsed(operation: Operation) -> bool:
            if operation.do == "need":
                return bool(with_all.found_for(operation) != without.found_for(operation))
            # What was missing anyway is no reason to take an entry back.
            return not _is_met(operation, without, self.now) and _is_met(operation, with_all, self.now)

        standing = []
        lapsed: dict[str, bool] = {}
        for operation in entry.operations:
            # A condition was tested before the first of the operations that rest on it.
            lapsed = {
                each: lapsed[each] if each in lapsed else has_lapsed(Operation("if", each)) for each in operation.when
            }
            if not any(lapsed.values()):
                if has_lapsed(operation):
                    return None
                standing.append(operation)
                without.apply([operation])
            with_all.apply([operation])
        return standing

    def _within_limits(self, entry: Logged, operations: Sequence[Operation]) -> Sequence[Operation] | None:
        """The operations, held to the trackers' ends. None if it spends what is no longer there."""
        moved = any(map(self._may_pass_an_end, operations))
        may_owe = any(key in entry.lines or not (entry.lines and key in self.now.sheet.line) for key in self.owed)
        if not (entry.done and (moved or may_owe) and self.tests_left):
            return operations
        self.tests_left -= 1
        kept = [operation for operation in operations if not _is_a_cut(operation)]
        before = self.now.with_facts(self.without)
        sizes = {debt.key: debt.size for debt in before.debts}
        for debt in caused(before.debts, before.after(kept).debts):
            moves = [each for each in kept if _line_moved_by(each) == debt.key]
            amount = sum(each.inner.amount for each in moves)
            if amount and (tracker := self._tracker(moves[0])) and _stops_at_its_end(tracker, amount, entry):
                excess = min(debt.size - sizes.get(debt.key, 0), abs(amount))
                kept.append(_cut(tracker.key, -excess if amount > 0 else excess).done_for(moves[0].companion))
            elif debt.key in self.owed:
                return None
        return kept

    def _tracker(self, operation: Operation) -> Tracker | None:
        inner = operation.inner
        return (self.foes_trackers if operation.companion else self.trackers).get(inner.name) if inner.amount else None

    def _may_pass_an_end(self, operation: Operation) -> bool:
        tracker = self._tracker(operation)
        without, with_all = (
            facts.companion(operation.companion) if operation.companion else facts
            for facts in (self.without, self.with_all)
        )
        if not (tracker and without and with_all):
            return False
        rise = without[tracker.key] - with_all[tracker.key]
        if _is_a_cut(operation):
            return bool(rise)
        if operation.inner.amount > 0:
            return rise > 0 and tracker.most is not None
        return rise < 0 and tracker.least is not None


def _line_moved_by(operation: Operation) -> str:
    """As the key of a debt names it."""
    return ".".join(filter(None, [operation.companion, operation.inner.score]))


def _stops_at_its_end(tracker: Tracker, amount: int, entry: Logged) -> bool:
    """Harm and healing do. A price must be paid in full."""
    return amount > 0 or tracker.most is not None or entry.only_tracks


def _cut(score: str, amount: int) -> Operation:
    term = {"label": "Held to its limit", "amount": amount, "origin": Origin.PLAY.value, "source": _CUT}
    return Operation("add", score, [term])


def _is_a_cut(operation: Operation) -> bool:
    inner = operation.inner
    return inner.do == "add" and all(term.get("source") == _CUT for term in inner.value)
