"""Small games for the tests, and characters of them."""

from pathlib import Path
from textwrap import dedent

import pytest

from rulesets.engine.inputs import Inputs, WithDefaults
from rulesets.engine.replay import replay
from rulesets.engine.sandbox import Sandbox
from rulesets.gamefiles import Faulty, read_game

BARROW = (Path(__file__).parents[2] / "data" / "barrow.yaml").read_text()
_HEAD = "format: kinroll.game\nversion: 2\nkey: tiny\ntitle: Tiny\n"
_A_STEP = "steps: [{title: Start, do: [{say: Hello}]}]\n"


def text_of(body):
    """The body begins on line 5."""
    body = dedent(body).strip("\n") + "\n"
    return _HEAD + body + ("" if "steps:" in body else _A_STEP)


def game_of(body):
    return read_game(text_of(body))


def faults_in(text):
    with pytest.raises(Faulty) as raised:
        read_game(text)
    return str(raised.value)


def _source(rolls, choices):
    return WithDefaults(Inputs({key: {"": tuple(faces)} for key, faces in (rolls or {}).items()}, choices))


def made(game, rolls=None, **choices):
    return replay(game, game.rulebook, _source(rolls, {"name": "Wat", **choices}))


def done(character, key, rolls=None, **answers):
    """Take an action, which changes the character's facts. Returns what the log says, or why it was refused."""
    box = Sandbox(character.game, character.facts, getattr(character, "party", None), character.rules)
    attempt = box.act(key, _source(rolls, answers))
    character.facts, character.party = box.facts, box.party_facts
    return attempt.problems[0].message if attempt.problems else attempt.scene.me.told


def sheet_now(character):
    return character.game.sheet(character.facts, character.rules, [])
