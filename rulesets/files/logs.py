"""A file's play log, as the changes that the engine applies."""

from collections.abc import Iterable
from typing import Any

from rulesets.engine.changes import Json
from rulesets.engine.game import Game

from .schema import Entry


def plain_changes(entry: Entry) -> list[Json]:
    return [change.model_dump(exclude={"key"} if change.key is None else None) for change in entry.changes]


def changes_in(log: Iterable[Entry], game: Game[Any]) -> list[Json]:
    """What the entries meant, oldest first."""
    return [change for entry in log for change in game.play.as_meant(entry.text, plain_changes(entry))]
