"""Loading what is stored about a character, to replay it."""

import json
from functools import cached_property
from typing import NamedTuple

from campaigns.models import Revision
from characters.models import Character, Roll, StoredFacts
from kinroll.web.refusals import Refused
from rulesets.engine.ask import Throw
from rulesets.engine.changes import SET, Json
from rulesets.engine.inputs import Grant, GrantKind, Inputs, Stored
from rulesets.engine.outlook import Made, Outlook, Record, look
from rulesets.engine.replay import Replay
from rulesets.engine.rulebook import Rulebook

from . import links
from .log import standing_changes


class RollId(NamedTuple):
    """A changed choice can call for other dice under the same key, and both rolls are kept."""

    key: str
    dice: str


def covers(parent: str, key: str) -> bool:
    """Whether a reroll of `parent` replaces the roll under `key`, as `luck` does `luck.2`."""
    return key == parent or key.startswith(f"{parent}.")


class Ledger:
    """All that is stored about one character, loaded in a fixed number of queries."""

    def __init__(self, character: Character) -> None:
        if character.campaign.game_is_missing:
            raise Refused(character.campaign.why_unplayable)
        self.character = character
        self.grants = [Grant(row.kind, row.key, row.data) for row in character.grants.all()]
        choices = list(character.choices.order_by("id"))
        # The keys of the choices that a roll has fixed.
        self.bound = {choice.key for choice in choices if choice.bound}
        self.inputs = Inputs(
            choices={choice.key: choice.value for choice in choices},
            links=links.values(character, self.grants),
            grants=self.grants,
        )
        # The rolls that no reroll has replaced.
        self.rolls: dict[RollId, Roll] = {}
        for roll in character.rolls.all():
            if roll.generation == self.generation(roll.key):
                self.add(roll)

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
    def log(self) -> list[Json]:
        character = self.character
        return standing_changes(character.game, character.entries.all()) if character.ever_complete else []

    @property
    def set_in_play(self) -> set[str]:
        """The facts that the log sets, whatever the steps say. A question about one has the same key."""
        return {change["field"] for change in self.log if change["do"] == SET}

    @cached_property
    def _stored_facts(self) -> StoredFacts | None:
        if not self.character.ever_complete:
            return None
        return StoredFacts.objects.filter(character=self.character).select_related("made_under").first()

    @cached_property
    def _kept(self) -> Made | None:
        """What the steps made when they were last complete."""
        character = self.character
        if character.handed_in and character.snapshot:
            return Made(json.loads(character.snapshot.facts), self.rules)
        stored = self._stored_facts
        if stored and stored.made_under:
            return Made(json.loads(stored.made), stored.made_under.rules)
        if character.snapshot:
            return Made(json.loads(character.snapshot.facts), character.snapshot.revision.rules)
        return None

    @property
    def record(self) -> Record:
        return self._record_with(self.log)

    def _record_with(self, log: list[Json]) -> Record:
        character = self.character
        return Record(character.game, self.rules, self.inputs, log, self._kept, character.handed_in, character.editable)

    def replay(self, source: Stored | None = None, rules: Rulebook | None = None) -> Replay:
        """Replay the character: from its stored inputs and under its own rules, unless others are given."""
        # Only a draft's steps look at the log, which can be slow to read.
        record = self.record if self.character.editable else self._record_with(log=[])
        return (record.under(rules) if rules else record).replay(source)

    def look(self, replayed: Replay | None = None) -> Outlook:
        """The character's outlook, from its inputs and its whole log."""
        return look(self.record, replayed)

    def look_in_play(self) -> Outlook:
        """The same, from the stored facts of a character that is handed in. It takes no longer as the log grows."""
        character = self.character
        if character.stale or not (character.handed_in and self._stored_facts):
            return self.look()
        rules = self.rules
        played = Made(json.loads(self._stored_facts.played), rules)
        return look(Record(character.game, rules, self.inputs, kept=played, handed_in=True))
