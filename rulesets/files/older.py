"""Character files of versions 1 and 2, whose logs hold changes in place of operations."""

import json
from typing import Any, Literal

from pydantic import BaseModel, Field

from rulesets.engine.replay import Replay

from . import schema
from .release_0_2 import MAJESTIC_REALMS, MAJESTIC_TABLES, LogUpgrade, Rules


class _Change(BaseModel, strict=True):
    do: Literal["add", "put", "drop", "set", "reset", "count", "alter", "need"]
    field: schema.Short
    key: schema.Short | None = None
    value: Any


class _Entry(schema.LogEntry):
    changes: list[_Change] = Field([], fail_fast=True)


class OlderFile(schema.CharacterFile):
    log: list[_Entry] = Field([], max_length=schema.MOST_ENTRIES, fail_fast=True)  # type: ignore[assignment]

    def upgraded_log(self, character: Replay) -> list[schema.LogEntry]:
        game = "" if self.game else self.ruleset
        keys = MAJESTIC_TABLES if game == MAJESTIC_REALMS else character.game.play.thing_tables
        tables = {key: {row.key: row.label for row in character.rules[key].rows} for key in keys}
        start = json.loads(character.facts.to_text())
        upgrade = LogUpgrade(Rules(game, tables), start, self.choices.get("other_weapons"))
        log = []
        for entry in self.log:
            members = entry.model_dump(exclude_unset=True, exclude={"changes"})
            changes = [change.model_dump(exclude={"key"} if change.key is None else None) for change in entry.changes]
            log.append(
                schema.LogEntry.model_validate(members | {"operations": upgrade.operations(entry.text, changes)})
            )
        return log
