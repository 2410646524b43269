"""Loading what is stored about a character, to replay it."""

from typing import NamedTuple

from campaigns.models import Revision
from characters.models import Character, Roll
from rulesets.engine.ask import Throw
from rulesets.engine.inputs import Grant, GrantKind, Inputs, Stored
from rulesets.engine.replay import Replay, replay
from rulesets.engine.rulebook import Rulebook

from . import links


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

    def replay(self, source: Stored | None = None, rules: Rulebook | None = None) -> Replay:
        """Replay the character: from its stored inputs and under its own rules, unless others are given."""
        rules = rules.holding(self.inputs.choices) if rules else self.rules
        return replay(self.character.game, rules, source or Stored(self.inputs))
