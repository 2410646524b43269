"""Writing a replayed character as a character file."""

from dataclasses import asdict
from typing import Any

import msgspec

from rulesets.engine.replay import Replay
from rulesets.engine.rulebook import Rulebook

from .schema import FIRST_CHANGES, FIRST_VERSION, FORMAT, VERSION
from .weight import Weight, weigh

# The file's rolls and ties already show what these granted.
_GRANTS_LEFT_OUT = ("reroll", "tie")


def to_file(character: Replay, rules: Rulebook | None = None) -> dict[str, Any]:
    """The members of the character's file: every setting, and each roll and choice that the replay used.

    The house tables are those of `rules`, or else of the rules that the character was replayed with.
    """
    rolled = {key: thrown for key, thrown in character.thrown.items() if thrown.faces}
    required = {
        "format": FORMAT,
        "version": FIRST_VERSION,
        "ruleset": character.game.key,
        "settings": dict(character.rules.settings),
        "rolls": {key: list(thrown.faces or ()) for key, thrown in rolled.items()},
        "choices": {key: asked.answer for key, asked in character.asked.items() if asked.settled},
    }
    optional = {
        "game": character.game.public_form,
        "additions": [asdict(addition) for addition in character.rules.additions],
        "ties": character.inputs.links.get("ties"),
        "dice": {key: str(thrown.throw.dice) for key, thrown in rolled.items()},
        "tables": _house_tables(rules or character.rules, defaults=character.game.rulebook),
        "grants": [asdict(grant) for grant in character.inputs.grants if grant.kind not in _GRANTS_LEFT_OUT],
    }
    return required | {name: member for name, member in optional.items() if member}


def with_log(file: dict[str, Any], log: list[dict[str, Any]]) -> dict[str, Any]:
    """A file with this log, at the lowest version that can hold it."""
    kinds = {change["do"] for entry in log for change in entry["changes"]}
    version = FIRST_VERSION if kinds.issubset(FIRST_CHANGES) else VERSION
    return {**file, "version": version, "log": log}


def weigh_house_tables(rules: Rulebook, defaults: Rulebook) -> Weight:
    return weigh(msgspec.json.encode(_house_tables(rules, defaults)))


def _house_tables(rules: Rulebook, defaults: Rulebook) -> list[Any]:
    """The tables that differ from the game's own, as JSON. A secret one is never among them."""
    house_tables = {}
    for key, table in rules.tables.items():
        if not table.secret and table != defaults.tables.get(key):
            house_tables[key] = table
    as_json = Rulebook(house_tables).to_json()
    return list(as_json["tables"].values())
