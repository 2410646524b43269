"""The whole of a character's sheet, and all that is wrong with it. Every preview, diff and write starts here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from . import changes
from .changes import Json
from .debts import Debt
from .game import Game
from .gm_exceptions import adjust
from .inputs import GrantKind, Inputs, Stored
from .replay import Replay, replay
from .rulebook import Rulebook
from .sheet import Audience, Line, Sheet, text_line
from .variants import game_under

# The key of the debt, and of the line, that a character has while its steps stop short.
UNDER_REVISION = "under_revision"
DEBTS_PART = "debts"


@dataclass(frozen=True)
class Made:
    """The facts of a character whose steps were complete, with the rules that they were made under."""

    facts: Json
    rules: Rulebook


@dataclass(frozen=True)
class Record:
    """All that is stored about a character. To ask what a change would do, replace a part and look again."""

    game: Game[Any]
    rules: Rulebook
    inputs: Inputs
    # The changes of its standing entries, oldest first.
    log: Sequence[Json] = ()
    # What it was when its steps were last complete. Some of the log may be in these facts already, and not in `log`.
    kept: Made | None = None
    # Its steps are not replayed, so no later change to rules or code can unmake it.
    handed_in: bool = False
    # Its answers can be changed, so its steps must not offer what play has spent. Otherwise that shows as a debt.
    editable: bool = False

    def under(self, rules: Rulebook) -> "Record":
        """The same character, built afresh under other rules."""
        game = game_under(self.game, rules)
        return replace(self, game=game, rules=rules.holding(self.inputs.choices), handed_in=False)

    def without_play_or_adjustments(self) -> "Record":
        grants = [grant for grant in self.inputs.grants if grant.kind != GrantKind.ADJUSTMENT]
        return Record(self.game, self.rules, replace(self.inputs, grants=grants))

    def replay(self, source: Stored | None = None) -> Replay:
        played = changes.net(self.log) if self.editable else None
        return replay(self.game, self.rules, source or Stored(self.inputs), played)


@dataclass(frozen=True)
class Outlook:
    record: Record
    # None if it is handed in.
    replayed: Replay | None
    # What the sheet starts from, and that with the log applied. Both are None until its steps are first complete.
    made: Made | None
    played: Json | None
    # The facts behind the sheet, with links and the GM's adjustments.
    facts: Any
    sheet: Sheet
    debts: Sequence[Debt] = ()

    @property
    def complete(self) -> bool:
        return self.replayed is None or self.replayed.complete

    @property
    def under_revision(self) -> bool:
        return self.made is not None and not self.complete

    @cached_property
    def warnings(self) -> list[str]:
        return [warning.message for warning in self.replayed.warnings] if self.replayed else []

    def after(self, logged: Sequence[Json]) -> "Outlook":
        """The outlook of a character in play, once these changes are in its log. The log so far is not read again."""
        assert self.made
        assert self.played
        return look(replace(self.record, kept=Made(self.played, self.made.rules), log=logged, handed_in=True))


def look(record: Record, replayed: Replay | None = None) -> Outlook:
    """`replayed` saves running the record's steps again, if the caller has just done so."""
    if record.handed_in:
        assert record.kept
        return _whole(record, record.kept, None)
    replayed = replayed or record.replay()
    if replayed.complete:
        adjust(replayed.facts.scores, replayed.facts.adjusted, record.inputs.grants)
        return _whole(record, Made(record.game.dump_facts(replayed.facts), record.rules), replayed)
    if record.kept:
        return _whole(record, record.kept, replayed)
    return Outlook(record, replayed, made=None, played=None, facts=replayed.facts, sheet=replayed.sheet)


def _whole(record: Record, made: Made, replayed: Replay | None) -> Outlook:
    game = game_under(record.game, made.rules)
    played = changes.applied(made.facts, record.log) if record.log else made.facts
    facts = game.load_facts(played)
    game.relink(facts, record.inputs.links, made.rules)
    sheet = game.sheet(facts, made.rules, record.inputs.grants)
    debts = [
        *_unfinished(replayed),
        *game.play.out_of_bounds(sheet.line),
        *game.play.debts(facts, made.rules),
        *_owed_things(facts),
    ]
    if debts:
        sheet = Sheet((*sheet.lines, *_debt_lines(debts)))
    return Outlook(record, replayed, made, played, facts, sheet, debts)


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
        lines.append(text_line(f"debt.{debt.key}", "To settle", debt.words, DEBTS_PART, audience=audience))
    return lines
