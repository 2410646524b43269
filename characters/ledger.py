from functools import cached_property

from campaigns.models import Revision
from rulesets.engine.inputs import Grant, Inputs, Stored
from rulesets.engine.replay import Replay, replay
from rulesets.engine.rulebook import Rulebook

from . import models
from .links import links_of
from .models import Character, Roll


def covers(parent: str, key: str) -> bool:
    return key == parent or key.startswith(f"{parent}.")


class Ledger:
    """All that is stored about one character, loaded in a fixed number of queries."""

    def __init__(self, character: Character) -> None:
        self.character = character
        self.grants = [
            Grant(*row)
            for row in models.Grant.objects.filter(character=character.pk).values_list("kind", "key", "data")
        ]
        self.rolls = {
            (roll.key, roll.dice): roll
            for roll in Roll.objects.filter(character=character.pk)
            if roll.generation == self.generation(roll.key)
        }
        choices = list(models.Choice.objects.filter(character=character.pk).values_list("key", "value", "bound"))
        self.bound = {key for key, _, bound in choices if bound}
        self.inputs = Inputs(
            choices={key: value for key, value, _ in choices},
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
