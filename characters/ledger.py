from functools import cached_property
from typing import TypeVar

from django.db import connection
from django.db.models import Model

from campaigns.models import Revision
from rulesets.engine.inputs import Grant, Inputs, Stored
from rulesets.engine.replay import Replay, replay
from rulesets.engine.rulebook import Rulebook

from . import models
from .links import links_of
from .models import Character, Roll

M = TypeVar("M", bound=Model)


def covers(parent: str, key: str) -> bool:
    return key == parent or key.startswith(f"{parent}.")


def rows_of(model: type[M], character: Character) -> list[M]:
    """Written as SQL, since every step reads these, and the ORM takes longer to word a query than to run it."""
    pk = Character._meta.pk.get_db_prep_value(character.pk, connection)
    return list(
        model._default_manager.raw(f"SELECT * FROM {model._meta.db_table} WHERE character_id = %s ORDER BY id", [pk])
    )


class Ledger:
    """All that is stored about one character, loaded in a fixed number of queries."""

    def __init__(self, character: Character) -> None:
        self.character = character
        self.grants = [Grant(row.kind, row.key, row.data) for row in rows_of(models.Grant, character)]
        rolls = rows_of(Roll, character)
        self.rolls = {(roll.key, roll.dice): roll for roll in rolls if roll.generation == self.generation(roll.key)}
        choices = rows_of(models.Choice, character)
        self.bound = {choice.key for choice in choices if choice.bound}
        self.inputs = Inputs(
            choices={choice.key: choice.value for choice in choices},
            links=links_of(character, self.grants),
            grants=self.grants,
        )
        for roll in self.rolls.values():
            self.add(roll)

    @cached_property
    def _rerolled(self) -> list[str]:
        return [grant.key for grant in self.grants if grant.kind == "reroll"]

    def generation(self, key: str) -> int:
        return sum(covers(parent, key) for parent in self._rerolled)

    def add(self, roll: Roll) -> None:
        self.rolls[roll.key, roll.dice] = roll
        self.inputs.rolls.setdefault(roll.key, {})[roll.dice] = tuple(roll.faces)

    @property
    def revision(self) -> Revision:
        """Drafts follow the newest rules. Every other character keeps those that it had."""
        character = self.character
        current = character.editable or character.revision_id == character.campaign.revision_id
        return character.campaign.current if current else character.revision

    @property
    def rules(self) -> Rulebook:
        return self.revision.rules.holding(self.inputs.choices)

    def replay(self, source: Stored | None = None, rules: Rulebook | None = None) -> Replay:
        held = rules.holding(self.inputs.choices) if rules else self.rules
        return replay(self.character.game, held, source or Stored(self.inputs))
