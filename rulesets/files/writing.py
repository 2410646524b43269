"""Writing a replayed character as a character file."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from rulesets.engine.replay import Replay
from rulesets.engine.rulebook import FULL_TEXT, Rulebook, Table

from .schema import FORMAT, VERSION

# The file's rolls and ties already show what these granted.
_GRANTS_LEFT_OUT = ("reroll", "tie")


def to_file(character: Replay, rules: Rulebook | None = None, *, for_a_player: bool = False) -> dict[str, Any]:
    """The members of the character's file: every setting, and each roll and choice that the replay used.

    The house tables are those of `rules`, or else of the rules that the character was replayed with. `for_a_player`
    leaves the GM's lines and actions out of a game that is written in a file.
    """
    rolled = {key: thrown for key, thrown in character.thrown.items() if thrown.faces}
    required = {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": character.game.key,
        "settings": dict(character.rules.settings),
        "rolls": {key: list(thrown.faces or ()) for key, thrown in rolled.items()},
        "choices": {key: asked.answer for key, asked in character.asked.items() if asked.settled},
    }
    optional = {
        "game": character.game.players_form if for_a_player else character.game.public_form,
        "additions": Rulebook({}, additions=character.rules.additions).to_json().get("additions"),
        "ties": character.inputs.links.get("ties"),
        "dice": {key: str(thrown.throw.dice) for key, thrown in rolled.items()},
        "drawn": {key: asdict(draw) for key, draw in character.inputs.drawn.items()},
        "tables": _house_tables(rules or character.rules, character.game.rulebook, character.game.tables_left_out),
        "grants": [asdict(grant) for grant in character.inputs.grants if grant.kind not in _GRANTS_LEFT_OUT],
    }
    return required | {name: member for name, member in optional.items() if member}


def encoded(members: object) -> bytes:
    return json.dumps(members, ensure_ascii=False, separators=(",", ":")).encode()


def house_tables_size(rules: Rulebook, defaults: Rulebook) -> int:
    """How many bytes they take in a character file."""
    return len(encoded(_house_tables(rules, defaults)))


def _house_tables(rules: Rulebook, defaults: Rulebook, left_out: Sequence[str] = ()) -> list[Any]:
    """The tables that differ from the game's own, as JSON. A secret one is never among them."""
    house_tables = {}
    for key, table in rules.tables.items():
        if not (table.secret or key in left_out) and table != defaults.tables.get(key):
            house_tables[key] = _without_full_text(table)
    as_json = Rulebook(house_tables).to_json()
    return list(as_json["tables"].values())


def _without_full_text(table: Table) -> Table:
    rows = (
        replace(row, cells={key: cell for key, cell in row.cells.items() if key != FULL_TEXT}) for row in table.rows
    )
    return replace(table, rows=tuple(rows))
