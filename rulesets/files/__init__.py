"""Reading and writing a character file."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from pydantic import ValidationError

from rulesets.engine import changes
from rulesets.engine.game import Game
from rulesets.engine.inputs import Grant, Inputs, WithDefaults
from rulesets.engine.questions import Unfit
from rulesets.engine.replay import Replay, replay
from rulesets.engine.rulebook import Rulebook, Table
from rulesets.engine.sheet import Audience
from rulesets.tables.grid import MOST_ROWS, Unusable
from rulesets.tables.rewriting import require_same_rows, rewritten

from .schema import FORMAT, VERSION, CharacterFile

MOST_BYTES = 5 * 2**20
# What a file's own tables, grants and log can make the rules raise, if they were not written by Kinroll.
MISFITS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)
_CELL_TYPES = {"text": str, "integer": int, "change": int, "flag": bool, "row": str, "rows": list}


class Unreadable(ValueError):
    """Not a character file that this release can use. The message says why."""


@dataclass
class Opened:
    file: CharacterFile
    character: Replay

    @property
    def log(self) -> list[dict[str, Any]]:
        return [entry.model_dump(exclude_unset=True) | {"changes": _changes(entry.changes)} for entry in self.file.log]


def _changes(listed: list[Any]) -> list[dict[str, Any]]:
    return [change.model_dump(exclude={"key"} if change.key is None else set()) for change in listed]


def open_file(content: bytes, games: Mapping[str, Game[Any]]) -> Opened:
    file = _parse(content)
    if not (game := games.get(file.ruleset)):
        raise Unreadable(f"The game “{file.ruleset[:40]}” is not one of: {', '.join(games)}.")
    rolls = {key: {"": tuple(faces)} for key, faces in file.rolls.items()}
    grants = [
        Grant(grant.kind, grant.key, grant.data if isinstance(grant.data, dict) else grant.data.model_dump(mode="json"))
        for grant in file.grants
    ]
    try:
        tables = [_checked(table, game) for table in file.tables if table.key in game.rulebook.tables]
        rules = game.configured(file.settings, tables).holding(file.choices)
        opened = Opened(
            file, replay(game, rules, WithDefaults(Inputs(rolls, file.choices, {"ties": file.ties}, grants)))
        )
        character = opened.character
        if character.complete and file.log:
            character.facts = after_play(character, opened.log)
        character.sheet = character.sheet.seen_by(Audience[file.audience.upper()])
    except (Unfit, Unusable) as fault:
        raise Unreadable(str(fault)) from None
    except MISFITS as fault:
        if not (file.tables or file.grants or file.log):
            raise
        raise Unreadable("This file’s “tables”, “grants” or “log” do not fit its game.") from fault
    return opened


def replay_file(content: bytes, games: Mapping[str, Game[Any]]) -> Replay:
    return open_file(content, games).character


def after_play(character: Replay, log: list[dict[str, Any]]) -> Any:
    game, made = character.game, [change for entry in log for change in entry["changes"]]
    return game.load_facts(changes.applied(game.dump_facts(character.facts), made))


def _checked(table: Table, game: Game[Any]) -> Table:
    """Held to the same rules as a table that a GM imports."""
    default = game.rulebook.tables[table.key]
    types = {column.key: _CELL_TYPES[column.type] for column in (*table.columns, *default.columns)}
    if len(table.rows) > 4 * MOST_ROWS or any(
        type(cell) is not types[key] for row in table.rows for key, cell in row.cells.items()
    ):
        raise Unusable(f"The table “{default.title}” is too long, or has a cell of the wrong kind.")
    columns = tuple(dict.fromkeys((*default.columns, *table.columns)))
    checked = rewritten(replace(default, columns=columns, rows=table.rows), default, list(enumerate(table.live, 1)))
    if table.key in game.fixed_tables:
        require_same_rows(checked, default)
    return checked


def _parse(content: bytes) -> CharacterFile:
    if len(content) > MOST_BYTES:
        raise Unreadable(f"A character file can be {MOST_BYTES // 2**20} MB at most.")
    try:
        data = json.loads(content)
        text = json.dumps(data)
    except (ValueError, RecursionError) as fault:
        raise Unreadable(f"This is not JSON: {fault}.") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Unreadable(f"This is not a character file: its “format” must be “{FORMAT}”.")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise Unreadable(f"This file is version {version}, from a newer Kinroll. This one reads version {VERSION}.")
    try:
        return CharacterFile.model_validate_json(text)
    except ValidationError as faults:
        first = faults.errors()[0]
        raise Unreadable(f"“{'.'.join(map(str, first['loc'])) or 'The file'}” is wrong: {first['msg']}.") from None


def to_file(character: Replay, rules: Rulebook | None = None) -> dict[str, Any]:
    """Every setting, and each roll and choice that the replay used. Never a secret table."""
    defaults, thrown = character.game.rulebook.tables, {key: one for key, one in character.thrown.items() if one.faces}
    tables = {
        key: one
        for key, one in (rules or character.rules).tables.items()
        if not one.secret and one != defaults.get(key)
    }
    optional = {
        "ties": character.inputs.links.get("ties"),
        "dice": {key: str(one.throw.dice) for key, one in thrown.items()},
        "tables": list(Rulebook(tables).to_json()["tables"].values()),
        "grants": [asdict(grant) for grant in character.inputs.grants if grant.kind not in ("reroll", "tie")],
    }
    return {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": character.game.key,
        "settings": dict(character.rules.settings),
        "rolls": {key: list(one.faces or ()) for key, one in thrown.items()},
        "choices": {key: asked.answer for key, asked in character.asked.items() if asked.settled},
        **{key: member for key, member in optional.items() if member},
    }
