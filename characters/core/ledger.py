"""Loading what is stored about a character, to replay it."""

from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, cast

from django.utils.functional import SimpleLazyObject

from campaigns.models import Revision
from characters.models import Character, Holder, Roll
from common.refusals import Refused
from rulesets.engine.ask import Throw
from rulesets.engine.game import Secret
from rulesets.engine.inputs import Draw, Grant, GrantKind, Inputs, Stored
from rulesets.engine.log.operations import Operation
from rulesets.engine.outlooks.outlook import Outlook, Record, Start, look
from rulesets.engine.replay import Replay
from rulesets.engine.rulebook import Rulebook

from . import links
from .holders import log_of


class RollId(NamedTuple):
    """A changed choice can call for other dice under the same key, and both rolls are kept."""

    key: str
    dice: str


def covers(parent: str, key: str) -> bool:
    """Whether a reroll of `parent` replaces the roll under `key`, as `luck` does `luck.2`."""
    return key == parent or key.startswith(f"{parent}.")


def _grants_of(character: Character) -> list[Grant]:
    if character.campaign.game_is_missing:
        raise Refused(character.campaign.why_unplayable)
    return [Grant(row.kind, row.key, row.data) for row in character.grants.all()]


def look_in_play(character: Character, stored_facts: str) -> Outlook:
    """The outlook of a character that is handed in, without its dice or its log."""
    campaign = character.campaign
    rules = campaign.rules if character.revision_id == campaign.revision_id else character.revision.rules
    if rules.has_retired_rows:
        rules = rules.holding(dict(character.choices.values_list("key", "value")))
    grants = _grants_of(character)
    # A roll of plain dice reads none of them.
    linked = cast("dict[str, Any]", SimpleLazyObject(lambda: links.values(character, grants)))
    inputs = Inputs(links=linked, grants=grants)
    game = character.game
    outlook = look(Record(game, rules, inputs, kept=Start(game.facts.from_text(stored_facts), rules), handed_in=True))
    is_at_hand = "derived" not in character.get_deferred_fields() and not character.stale
    return replace(outlook, stored_sheet=character.derived) if is_at_hand else outlook


class Ledger:
    """All that is stored about one character, loaded in a fixed number of queries."""

    def __init__(self, character: Character) -> None:
        self.character = character
        self.grants = _grants_of(character)
        choices = list(character.choices.order_by("id"))
        # The keys of the choices that a roll has fixed.
        self.bound = {choice.key for choice in choices if choice.bound}
        self.inputs = Inputs(
            choices={choice.key: choice.value for choice in choices},
            links=links.values(character, self.grants),
            grants=self.grants,
            drawn={key: Draw(**draw) for key, draw in character.drawn.items()},
        )
        # The rolls that no reroll has replaced.
        self.rolls: dict[RollId, Roll] = {}
        for roll in character.rolls.all():
            if roll.generation == self.generation(roll.key):
                self.add(roll)
        if self.revision.pk != character.revision_id:
            earlier = replace(self.record, rules=character.revision.rules.holding(self.inputs.choices))
            self.inputs.drawn |= earlier.replay().drawn

    def generation(self, key: str) -> int:
        """How many times the GM has granted a reroll of this key."""
        rerolls = [grant for grant in self.grants if grant.kind == GrantKind.REROLL and covers(grant.key, key)]
        return len(rerolls)

    def add(self, roll: Roll) -> None:
        self.rolls[RollId(roll.key, roll.dice)] = roll
        by_dice = self.inputs.rolls.setdefault(roll.key, {})
        by_dice[roll.dice] = tuple(roll.faces)

    def roll_for(self, throw: Throw) -> Roll | None:
        return self.rolls.get(RollId(throw.key, str(throw.dice)))

    @property
    def revision(self) -> Revision:
        """Drafts follow the newest rules. Every other character keeps those that it had."""
        character = self.character
        if character.editable or character.revision_id == character.campaign.revision_id:
            return character.campaign.current
        return character.revision

    @property
    def rules(self) -> Rulebook:
        return self.revision.rules.holding(self.inputs.choices)

    @cached_property
    def log(self) -> list[Operation]:
        return log_of(self.character.pk) if self.character.ever_complete else []

    @property
    def set_in_play(self) -> set[str]:
        """The facts that the log sets, whatever the steps say. A question about one has the same key."""
        return {operation.name for operation in self.log if operation.do == "set" and not operation.path}

    @cached_property
    def kept(self) -> Start | None:
        """What the steps made when they were last complete."""
        character = self.character
        read = character.game.facts.from_text
        if character.handed_in and character.snapshot:
            return Start(read(character.snapshot.facts), self.rules)
        holders = Holder.objects.filter(pk=character.pk).select_related("start_under").defer("facts")
        holder = holders.first() if character.ever_complete else None
        if holder and holder.start_under:
            return Start(read(holder.start), holder.start_under.rules)
        if character.snapshot:
            return Start(read(character.snapshot.facts), character.snapshot.revision.rules)
        return None

    @property
    def record(self) -> Record:
        return self._record_with(self.log)

    def _record_with(self, log: list[Operation]) -> Record:
        character = self.character
        return Record(character.game, self.rules, self.inputs, log, self.kept, character.handed_in, character.editable)

    def replay(self, source: Stored | None = None, rules: Rulebook | None = None) -> Replay:
        """Replay the character: from its stored inputs and under its own rules, unless others are given."""
        # Only a draft's steps look at the log, which can be slow to read.
        record = self.record if self.character.editable else self._record_with(log=[])
        return (record.under(rules) if rules else record).replay(source)

    def unrevealed(self) -> list[Secret]:
        secrets = self.character.game.secrets(self.look().facts)
        return [secret for secret in secrets if not secret.revealed(self.grants)]

    def look(self, replayed: Replay | None = None) -> Outlook:
        """The character's outlook, from its inputs and its whole log."""
        return look(self.record, replayed)
