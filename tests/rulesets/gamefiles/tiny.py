"""Small games for the tests, and characters of them."""

from pathlib import Path
from textwrap import dedent

import pytest

from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import actions_of
from rulesets.engine.ask import Ask, Stop
from rulesets.engine.inputs import Inputs, WithDefaults
from rulesets.engine.outlooks.outlook import look_at
from rulesets.engine.play import Actor, Scene
from rulesets.engine.replay import replay
from rulesets.gamefiles import Faulty, read_game

BARROW = (Path(__file__).parents[2] / "data" / "barrow.yaml").read_text()
_HEAD = "format: kinroll.game\nversion: 1\nkey: tiny\ntitle: Tiny\n"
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
    game = character.game
    actor = Actor("1", "Wat", lambda: look_at(game, character.rules, Kind.CHARACTER, character.facts))
    scene = Scene(Ask(character.rules, _source(rolls, answers)), actor, party=actor)
    try:
        actions_of(game)[key].run(scene)
    except Stop as stop:
        return stop.problems[0].message
    character.facts = actor.before.after(actor.operations()).facts
    return actor.told


def sheet_now(character):
    return character.game.sheet(character.facts, character.rules, [])
