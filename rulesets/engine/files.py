"""The character file."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from .game import Game
from .inputs import Inputs, WithDefaults
from .questions import Unfit
from .replay import Replay, replay

FORMAT = "kinroll.character"
VERSION = 1
MOST_BYTES = 5 * 2**20


class Unreadable(ValueError):
    """Not a character file that this release can use. The message says why."""


class CharacterFile(BaseModel):
    model_config = ConfigDict(strict=True, extra="ignore")

    format: Literal["kinroll.character"]
    version: Annotated[int, Field(ge=1)]
    ruleset: str
    settings: dict[str, Any] = {}
    rolls: dict[str, Annotated[list[int], Field(min_length=1)]] = {}
    choices: dict[str, Any] = {}
    # Its game judges it, and reports a fault under this key.
    ties: Any = []


def replay_file(content: bytes, games: Mapping[str, Game[Any]]) -> Replay:
    file = _parse(content)
    if not (game := games.get(file.ruleset)):
        raise Unreadable(f"The game “{file.ruleset[:40]}” is not one of: {', '.join(games)}.")
    try:
        rules = game.configured(file.settings)
    except Unfit as fault:
        raise Unreadable(str(fault)) from None
    rolls = {key: {"": tuple(faces)} for key, faces in file.rolls.items()}
    return replay(game, rules, WithDefaults(Inputs(rolls, file.choices, links={"ties": file.ties})))


def _parse(content: bytes) -> CharacterFile:
    if len(content) > MOST_BYTES:
        raise Unreadable(f"A character file can be {MOST_BYTES // 2**20} MB at most.")
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as fault:
        raise Unreadable(f"This is not JSON: {fault}.") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Unreadable(f"This is not a character file: its “format” must be “{FORMAT}”.")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise Unreadable(f"This file is version {version}, from a newer Kinroll. This one reads version {VERSION}.")
    try:
        return CharacterFile.model_validate(data)
    except ValidationError as faults:
        first = faults.errors()[0]
        raise Unreadable(f"“{'.'.join(map(str, first['loc']))}” is wrong: {first['msg']}.") from None


def to_file(character: Replay) -> dict[str, Any]:
    """Every setting, and each roll and choice that the replay used."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": character.game.key,
        "settings": dict(character.rules.settings),
        "rolls": {key: list(thrown.faces) for key, thrown in character.thrown.items() if thrown.faces},
        "choices": {key: asked.answer for key, asked in character.asked.items() if asked.settled},
        **{key: link for key, link in character.inputs.links.items() if key == "ties"},
    }
