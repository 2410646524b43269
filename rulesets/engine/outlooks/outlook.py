"""The whole of a sheet, and all that is wrong with it. Every preview, diff and write starts here."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rulesets.engine.actions.actors import Kind
from rulesets.engine.companions import companion_debts, companion_sheet
from rulesets.engine.debts import Debt
from rulesets.engine.game import Game
from rulesets.engine.house.additions import leaving_to_play
from rulesets.engine.house.exceptions import adjust
from rulesets.engine.house.variants import game_under
from rulesets.engine.in_play import lines_of_play, lines_of_the_party
from rulesets.engine.inputs import GrantKind, Inputs, Stored
from rulesets.engine.log.operations import Operation, net
from rulesets.engine.replay import Replay, replay
from rulesets.engine.rolls import OPEN_ROLL
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Line, Sheet, text_line

# The key of the debt, and of the line, that a character has while its steps stop short.
UNDER_REVISION = "under_revision"
DEBTS_PART = "debts"


@dataclass(frozen=True)
class Start:
    """The facts that a log is applied to, with the rules that they were made under."""

    facts: Any
    rules: Rulebook


@dataclass(frozen=True)
class Record:
    """All that is stored about a holder. To ask what a change would do, replace a part and look again."""

    game: Game[Any]
    rules: Rulebook
    inputs: Inputs
    # The operations of its standing entries, oldest first.
    log: Sequence[Operation] = ()
    # What it was when its steps were last complete. Some of the log may be in these facts already, and not in `log`.
    kept: Start | None = None
    # Its steps are not replayed, so no later change to rules or code can unmake it. A foe and the party have none.
    handed_in: bool = False
    # Its answers can be changed, so its steps must not offer what play has spent. Otherwise that shows as a debt.
    editable: bool = False
    kind: Kind = Kind.CHARACTER

    def under(self, rules: Rulebook) -> "Record":
        """The same character, built afresh under other rules. It keeps the rows that it has drawn."""
        inputs = replace(self.inputs, drawn=self.inputs.drawn | self.replay().drawn)
        game = game_under(self.game, rules)
        if self.handed_in:
            inputs = leaving_to_play(inputs, game)
        return replace(self, game=game, rules=rules.holding(inputs.choices), inputs=inputs, handed_in=False)

    def without_play_or_adjustments(self) -> "Record":
        grants = [grant for grant in self.inputs.grants if grant.kind != GrantKind.ADJUSTMENT]
        return Record(self.game, self.rules, replace(self.inputs, grants=grants))

    def replay(self, source: Stored | None = None) -> Replay:
        played = net(self.log) if self.editable else None
        return replay(self.game, self.rules, source or Stored(self.inputs), played)


@dataclass(frozen=True)
class Outlook:
    """Its facts, sheet and debts are worked out when they are first read."""

    record: Record
    # None if it is handed in.
    replayed: Replay | None
    # What the sheet starts from, and those facts with the log applied. Both are None until it is first complete.
    start: Start | None
    played: Any
    # The text of its sheet, if that was stored with these facts. Reading it is much quicker than deriving it.
    stored_sheet: str = field(default="", compare=False, repr=False)

    @property
    def complete(self) -> bool:
        return self.replayed is None or self.replayed.complete

    @property
    def under_revision(self) -> bool:
        return self.start is not None and not self.complete

    @property
    def rules(self) -> Rulebook:
        return self.start.rules if self.start else self.record.rules

    @cached_property
    def game(self) -> Game[Any]:
        return game_under(self.record.game, self.rules)

    @cached_property
    def warnings(self) -> list[str]:
        return [warning.message for warning in self.replayed.warnings] if self.replayed else []

    @cached_property
    def facts(self) -> Any:
        """Those behind the sheet, with links and the GM's adjustments."""
        if self.replayed and not self.start:
            return self.replayed.facts
        facts = self.played.copy()
        facts.things = [thing.under(self.rules) for thing in facts.things]
        if self.record.kind is Kind.CHARACTER:
            self.game.relink(facts, self.record.inputs.links, self.rules)
            adjust(facts.scores, facts.adjusted, self.record.inputs.grants)
        return facts

    @cached_property
    def _lines(self) -> Sheet:
        if self.record.kind is Kind.FOE:
            return Sheet((*self.game.play.fight.foe_sheet(self.facts, self.rules).lines, *lines_of_play(self.facts)))
        if self.record.kind is Kind.COMPANION:
            return companion_sheet(self.game.play.fight, self.facts, self.rules)
        if self.record.kind is Kind.PARTY:
            play = self.game.play
            return Sheet((*play.party_lines(self.facts, self.rules), *lines_of_the_party(self.facts, play.money)))
        return self.game.sheet(self.facts, self.rules, self.record.inputs.grants)

    @cached_property
    def debts(self) -> list[Debt]:
        if not self.start:
            return []
        play = self.game.play
        if self.record.kind in (Kind.FOE, Kind.COMPANION):
            return play.foe_out_of_bounds(self._lines)
        own = []
        if self.record.kind is Kind.CHARACTER:
            own = [*play.debts(self.facts, self.rules), *companion_debts(play, self.facts, self.rules)]
        return [*_unfinished(self.replayed), *play.out_of_bounds(self._lines.line), *own, *_owed_things(self.facts)]

    @cached_property
    def sheet(self) -> Sheet:
        if self.stored_sheet:
            return Sheet.from_text(self.stored_sheet)
        return Sheet((*self._lines.lines, *_debt_lines(self.debts))) if self.debts else self._lines

    @property
    def starts_to_keep(self) -> list[Operation]:
        """They note where its trackers started, before play first changes anything."""
        play = self.game.play
        trackers = {Kind.CHARACTER: play.trackers, Kind.PARTY: play.party_trackers}.get(self.record.kind, ())
        return [
            Operation("set", "starts", tracker.start(self.facts, self.rules), (tracker.key,))
            for tracker in trackers
            if tracker.start and tracker.key not in self.facts.starts
        ]

    def of_companion(self, thing_id: str) -> "Outlook":
        return look_at(self.game, self.rules, Kind.COMPANION, self.facts.companion(thing_id))

    def with_facts(self, played: Any) -> "Outlook":
        """As it would be if its log had left these facts."""
        return replace(self, played=played, stored_sheet="")

    def after_an_action(self, operations: Sequence[Operation]) -> "Outlook":
        return self.after([*self.starts_to_keep, *operations]) if operations else self

    def after(self, operations: Sequence[Operation]) -> "Outlook":
        """Once these are in its log. The log so far is not read again."""
        if not operations:
            return self
        shows_nothing = all(operation.name == OPEN_ROLL for operation in operations)
        played = _applied(self.played, operations)
        return replace(self, played=played) if shows_nothing else self.with_facts(played)


def look(record: Record, replayed: Replay | None = None) -> Outlook:
    """`replayed` saves running the record's steps again, if the caller has just done so."""
    start = record.kept
    replayed = None if record.handed_in else replayed or record.replay()
    if replayed and replayed.complete:
        adjust(replayed.facts.scores, replayed.facts.adjusted, record.inputs.grants)
        start = Start(replayed.facts, record.rules)
    return Outlook(record, replayed, start, _applied(start.facts, record.log) if start else None)


def look_at(game: Game[Any], rules: Rulebook, kind: Kind, facts: Any, log: Sequence[Operation] = ()) -> Outlook:
    """The outlook of one that has no steps, such as a foe or the party, and starts from these facts."""
    return look(Record(game, rules, Inputs(), log, Start(facts, rules), handed_in=True, kind=kind))


def _applied(facts: Any, operations: Sequence[Operation]) -> Any:
    facts = facts.copy()
    facts.apply(operations)
    return facts


def _unfinished(replayed: Replay | None) -> list[Debt]:
    if not (replayed and replayed.frontier):
        return []
    return [Debt(UNDER_REVISION, f"Go back to {replayed.frontier.step.title}. {replayed.problems[0].message}")]


def _owed_things(facts: Any) -> list[Debt]:
    return [
        Debt(f"owed.{thing.name}", f"The log parts with {thing}, which this sheet does not have.", thing.count)
        for thing in facts.owed
    ]


def _debt_lines(debts: Sequence[Debt]) -> list[Line]:
    lines = []
    for debt in debts:
        if debt.key == UNDER_REVISION:
            lines.append(text_line(UNDER_REVISION, "Under revision", "This is its last complete sheet.", DEBTS_PART))
        audience = max(debt.audience, Audience.OWNER)
        lines.append(text_line(debt.line, "To settle", debt.words, DEBTS_PART, audience=audience))
    return lines
