import json
from dataclasses import asdict

from campaigns.models import Revision
from characters.ledger import Ledger
from characters.models import Character, Snapshot, State
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience

from .base import pass_the_move
from .sheets import rebuild


def take_snapshot(character: Character, replayed: Replay, revision: Revision, judged: bool = False) -> Snapshot:
    return Snapshot.objects.create(
        character=character,
        revision=revision,
        inputs=asdict(replayed.inputs),
        facts=json.dumps(character.game.dump_facts(replayed.facts)),
        derived=replayed.sheet.to_text(),
        warnings=[asdict(warning) for warning in replayed.warnings],
        judged=judged,
    )


def reconsider(character: Character, even_approved: bool = False) -> str:
    """Follow a change to a character's links or grants, and say what its player must do about it, if anything.

    A sheet that waits gets a new snapshot, so that the GM cannot approve the one that no longer holds.
    """
    todo = ""
    if character.state != State.APPROVED or even_approved:
        ledger = Ledger(character)
        replayed = ledger.replay()
        if (stage := replayed.frontier) and any(asked.fault for asked in stage.asked):
            todo = f"Go back to {stage.step.title}. {replayed.problems[0].message}"
        if character.state == State.SUBMITTED and stage:
            character.state = State.DRAFT
        elif character.handed_in and not stage:
            character.snapshot = take_snapshot(character, replayed, ledger.revision, character.state == State.APPROVED)
    rebuild(character)
    if todo and character.editable:
        pass_the_move(character, Audience.OWNER, None, f"{character} has an answer to redo")
    return todo
