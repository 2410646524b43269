"""Snapshots: a character as it was handed in. The caller holds the campaign's lock."""

import json
from dataclasses import asdict

from campaigns.models import Revision
from characters.models import Character, Snapshot, State
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience

from .history import pass_the_move
from .ledger import Ledger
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


def refresh_after_change(character: Character, even_approved: bool = False) -> str:
    """Update a character whose links, grants or texts have changed. Returns advice for its player, or "".

    An approved character's steps are replayed only with `even_approved`.
    """
    advice = ""
    if character.state != State.APPROVED or even_approved:
        ledger = Ledger(character)
        replayed = ledger.replay()
        advice = _advice(replayed)
        _renew_snapshot(ledger, replayed)
    rebuild(character)
    if advice and character.editable:
        pass_the_move(character, Audience.OWNER, None, f"{character} has an answer to redo")
    return advice


def _advice(replayed: Replay) -> str:
    stage = replayed.frontier
    if stage and any(asked.fault for asked in stage.asked):
        return f"Go back to {stage.step.title}. {replayed.problems[0].message}"
    return ""


def _renew_snapshot(ledger: Ledger, replayed: Replay) -> None:
    """Replace a snapshot that no longer holds, so that the GM cannot approve it."""
    character = ledger.character
    if character.handed_in and replayed.complete:
        approved = character.state == State.APPROVED
        character.snapshot = take_snapshot(character, replayed, ledger.revision, judged=approved)
    elif character.state == State.SUBMITTED:
        character.state = State.DRAFT
