"""Links: values that a character's replay takes from other characters' records.

Each kind of link is a feature of its own, which registers here. So `core` needs to know none of them.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from accounts.models import User
from campaigns.models import Member
from characters.models import Character
from rulesets.engine.game import Game
from rulesets.engine.inputs import Grant, Inputs


class LinkKind(ABC):
    """One kind of link. The methods that follow a change are called with the campaign's lock held."""

    # Where a game finds its values, in `Inputs.links`.
    key: str

    @abstractmethod
    def used_by(self, game: Game[Any]) -> bool: ...

    @abstractmethod
    def values(self, character: Character, grants: Sequence[Grant]) -> Any:
        """What the character's replay reads, as JSON."""

    def follow_beginning(self, character: Character, by: User) -> None:  # noqa: B027
        """Link an heir that has just been begun. The caller derives its sheet."""

    def follow_undo(self, member: Member, actions: Collection[UUID]) -> None:  # noqa: B027
        """Take back what these actions did outside the log, or refuse."""

    def follow_leaving(self, character: Character, by: User) -> None:  # noqa: B027
        """Unlink a character that has left the party."""

    def cost_of_leaving(self, character: Character) -> list[str]:
        """What its leaving the party would do to others, as sentences for whoever is about to cause it."""
        return []

    def follow_rename(self, character: Character) -> None:  # noqa: B027
        """Update the sheets that show this character, whose name or fate has changed."""

    def follow_rolls(self, character: Character, inputs: Inputs) -> None:  # noqa: B027
        """Note on a draft whichever of its rolls these links rest on. The caller saves it."""


_KINDS: dict[str, LinkKind] = {}


def register(kind: LinkKind) -> None:
    _KINDS[kind.key] = kind


def _kinds_for(character: Character) -> list[LinkKind]:
    return [kind for kind in _KINDS.values() if kind.used_by(character.game)]


def values(character: Character, grants: Sequence[Grant]) -> dict[str, Any]:
    return {kind.key: kind.values(character, grants) for kind in _kinds_for(character)}


def follow_beginning(character: Character, by: User) -> None:
    for kind in _kinds_for(character):
        kind.follow_beginning(character, by)


def follow_undo(member: Member, actions: Collection[UUID]) -> None:
    for kind in _KINDS.values():
        kind.follow_undo(member, actions)


def follow_leaving(character: Character, by: User) -> None:
    for kind in _kinds_for(character):
        kind.follow_leaving(character, by)


def cost_of_leaving(character: Character) -> list[str]:
    return [sentence for kind in _kinds_for(character) for sentence in kind.cost_of_leaving(character)]


def follow_rename(character: Character) -> None:
    for kind in _kinds_for(character):
        kind.follow_rename(character)


def follow_rolls(character: Character, inputs: Inputs) -> None:
    for kind in _kinds_for(character):
        kind.follow_rolls(character, inputs)
