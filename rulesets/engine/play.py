"""A game's own part of play: its actions, trackers, rolls and fights."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic

from .actions.actors import Actor
from .actions.scene import Action, Scene, because, reason
from .at_hand import AtHand
from .bounds import Bound, out_of_bounds
from .debts import Debt
from .facts import BaseFacts, F, PartyFacts
from .fights import STATS, Fight
from .in_play import HOARD_MONEY, SECRET
from .lists import Lists
from .log.operations import Operation
from .money import Money
from .questions import Question
from .rolls import Rolls
from .rulebook import Column, Rulebook
from .sheet import Audience, Line, Sheet
from .trackers import Boxes, Tracker

# A game takes all that it needs for an action from here.
__all__ = ["Action", "Actor", "Money", "PartyFacts", "Play", "Scene", "because", "reason"]


@dataclass(frozen=True)
class Play(Generic[F]):
    """A game's own part of play. An action with the key of a common one replaces it."""

    actions: Sequence[Action[F]] = ()
    party_actions: Sequence[Action[F]] = ()
    money: Money | None = None
    # The keys of scores that only play changes.
    tallies: Sequence[str] = ()
    # The keys of scores that their player can change.
    by_hand: Sequence[str] = ()
    # The scores that the GM can award to all present: each one's key and name.
    awards: Mapping[str, str] = field(default_factory=dict)
    award_help: str = ""
    bounds: Sequence[Bound] = ()
    # Facts other than scores that the GM can set, each asked under its field's name.
    settable: Callable[[F, Rulebook], Sequence[Question]] = lambda facts, rules: ()
    night_opens: Callable[[Scene[F]], None] = lambda scene: None
    party_facts: type[BaseFacts] = PartyFacts
    party_lines: Callable[[Any, Rulebook], Iterable[Line]] = lambda facts, rules: ()
    # Any player can change these.
    party_trackers: Sequence[Tracker] = ()
    # What a character can roll or do may depend on the party's sheet.
    reads_the_party: bool = False
    lists: Lists[F] = field(default_factory=Lists)
    # What is wrong with facts that its bounds cannot say, as when the steps and the log give the same thing twice.
    debts: Callable[[F, Rulebook], Iterable[Debt]] = lambda facts, rules: ()
    # The keys of scores that only the steps can spend.
    budgets: Sequence[str] = ()
    # The tables in which a thing that is given by its name is looked up.
    thing_tables: Sequence[str] = ()
    # The keys of tables that no rule uses, and that are there for the GM to roll on.
    roll_tables: Sequence[str] = ()
    # What else the game reads of a thing that someone makes, besides the columns of those tables.
    thing_columns: Sequence[Column] = ()
    # The rows that a character holds besides its things, each with its table's key.
    rows_held: Callable[[F], Iterable[tuple[str, str]]] = lambda facts: ()
    # Whether a formula that an action ran under still holds.
    holds: Callable[[str, F, Rulebook], bool] = lambda formula, facts, rules: True
    # Scores that only GMs may know of, even while they have no line.
    secret_scores: Sequence[str] = ()
    # A tracker is a tally and a bound too, and need not be listed as either.
    trackers: Sequence[Tracker] = ()
    # The boxes of a character's or a foe's sheet.
    boxes: Callable[[Sheet, Rulebook], Sequence[Boxes]] = lambda sheet, rules: ()
    rolls: Rolls[F] | None = None
    fight: Fight[F] = field(default_factory=Fight)
    at_hand: AtHand[F] = field(default_factory=AtHand)

    @cached_property
    def all_bounds(self) -> list[Bound]:
        trackers = [*self.trackers, *self.party_trackers, *self.fight.trackers]
        return [*(tracker.bound for tracker in trackers), *self.bounds, Bound(HOARD_MONEY, least=0)]

    def is_secret(self, operation: Operation, sheet: Sheet) -> bool:
        """Whether only GMs may know of it."""
        if operation.name.startswith(SECRET) or (operation.do == "alter" and operation.value.get("secret")):
            return True
        line = sheet.line.get(operation.score)
        return operation.score in self.secret_scores or bool(line and line.audience is Audience.GM)

    def out_of_bounds(self, lines: Mapping[str, Line]) -> list[Debt]:
        return list(out_of_bounds(self.all_bounds, lines))

    def foe_out_of_bounds(self, sheet: Sheet) -> list[Debt]:
        """A foe's stat may share its key with a character's line, and is not held to that line's bound."""
        stats = [line.key for line in sheet.part.get(STATS, [])]
        return list(out_of_bounds(self.all_bounds, sheet.line, fixed=stats))
