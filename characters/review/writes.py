"""A GM's verdict on a sheet, and the rerolls, reopened choices and rulings that they can give."""

from collections.abc import Collection, Iterable
from typing import Any
from uuid import UUID

from django.urls import reverse

from accounts.models import User
from characters.core.following import Advice, refresh_after_change, tell
from characters.core.history import already_recorded, record
from characters.core.ledger import Ledger, covers
from characters.core.locking import writing_as_reviewer
from characters.core.sheets import rebuild
from characters.kin.writes import follow_reroll
from characters.models import Character, EventKind, Grant, Roll, State
from common.refusals import Outdated, Refused
from rulesets.engine.inputs import GrantKind, Inputs
from rulesets.engine.petitions import Petition
from rulesets.engine.words import listed
from rulesets.forms.data import FormData
from rulesets.forms.posted import Posted

_CHANGE_NO_SUBMISSION = (EventKind.COMMENT, EventKind.PLAY, EventKind.REVEAL, EventKind.APPROVE)


def approve(character: Character, gm: User, snapshot: UUID, text: str = "") -> None:
    """`snapshot` is the submission that the GM has read."""
    with writing_as_reviewer(character, gm) as character:
        _require_seen(character, snapshot)
        if character.open_claims:
            raise Refused("First accept or turn down what its file claims.")
        if character.state != State.APPROVED:
            judge(character, State.APPROVED)
            record(character, EventKind.APPROVE, gm, news=True, text=text)


def send_back(character: Character, gm: User, snapshot: UUID, text: str, token: UUID) -> None:
    with writing_as_reviewer(character, gm) as character:
        if already_recorded(character, token):
            return
        _require_seen(character, snapshot)
        judge(character, State.RETURNED)
        record(character, EventKind.RETURN, gm, news=True, text=text, token=token)


def _require_seen(character: Character, snapshot: UUID) -> None:
    if not character.handed_in:
        raise Outdated(f"This sheet is no longer waiting for you: it is back with its player. {_cause(character)}")
    if character.snapshot_id != snapshot:
        raise Outdated(f"This sheet has changed since you opened it. {_cause(character)} Review it as it now is.")


def _cause(character: Character) -> str:
    """The latest thing that changed the sheet, in words."""
    latest = character.events.exclude(act__in=_CHANGE_NO_SUBMISSION).last()
    return f"{latest}. {latest.account}".strip() if latest else ""


def judge(character: Character, state: State) -> None:
    """The caller holds the campaign's lock."""
    assert character.snapshot_id
    character.snapshots.filter(pk=character.snapshot_id).update(judged=True)
    character.state = state
    rebuild(character)


def grant_reroll(character: Character, gm: User, keys: Collection[str], reason: str, token: UUID) -> None:
    """Let the player roll these dice again. The choices that only they had fixed are open again."""
    with writing_as_reviewer(character, gm) as character:
        if already_recorded(character, token):
            return
        rolls = Ledger(character).rolls.values()
        labels = {roll.key: roll.label for roll in rolls if roll.key in keys}
        if not labels:
            raise Refused("Those dice are already waiting to be rolled again.")
        Grant.objects.bulk_create(Grant(character=character, kind=GrantKind.REROLL, key=key, by=gm) for key in labels)
        character.drawn = {
            key: draw for key, draw in character.drawn.items() if not any(covers(each, key) for each in labels)
        }
        replaced = [roll for roll in rolls if any(covers(key, roll.key) for key in labels)]
        standing = Ledger(character).rolls.values()
        _reopen(character, _fixed_by(replaced) - _fixed_by(standing))
        follow_reroll(character, gm)
        advice = Advice("Roll again in the steps.", reverse("build", args=[character.pk]))
        tell(character, EventKind.REROLL, gm, f"{listed(labels.values())}.", advice, text=reason, token=token)


def _fixed_by(rolls: Iterable[Roll]) -> set[str]:
    return {key for roll in rolls for key in roll.binds}


def reopen_choice(character: Character, gm: User, key: str, reason: str, token: UUID) -> None:
    """Let the player change a choice that a roll has fixed. Its dice stay."""
    with writing_as_reviewer(character, gm) as character:
        if already_recorded(character, token):
            return
        ledger = Ledger(character)
        asked = ledger.replay().asked.get(key)
        if not asked or key not in ledger.bound:
            raise Refused("That choice is already open.")
        _reopen(character, [key])
        advice = Advice("It can be changed in the steps.", reverse("build", args=[character.pk]))
        tell(character, EventKind.REOPEN, gm, f"{asked.question.label}.", advice, text=reason, token=token)


def _reopen(character: Character, keys: Collection[str]) -> None:
    if character.state == State.ABANDONED:
        raise Refused("This attempt was abandoned.")
    character.choices.filter(key__in=keys).update(bound=False)
    if character.handed_in:
        judge(character, State.RETURNED)
    else:
        rebuild(character)


def rule_on(character: Character, gm: User, key: str, data: FormData) -> Posted:
    """Answer a petition's questions. With `refuse` in the data, turn it down."""
    with writing_as_reviewer(character, gm) as character:
        ledger = Ledger(character)
        petition = next((petition for petition in ledger.replay().petitions if petition.key == key), None)
        if not petition:
            raise Refused("The player has withdrawn that request.")
        refused = "refuse" in data
        questions = [] if refused else petition.questions
        form = Posted(Inputs(), data)
        form.answers(questions)
        ruling = form.changes
        if len(ruling) < len(questions) or ruling == petition.ruling(ledger.grants):
            return form
        Grant.objects.create(character=character, kind=GrantKind.RULING, key=key, data=ruling, by=gm)
        advice = refresh_after_change(character, even_approved=True)
        verdict = "Not allowed" if refused else _in_words(petition, ruling)
        tell(character, EventKind.RULE, gm, f"{petition.label}. {verdict}.", advice)
    return form


def _in_words(petition: Petition, ruling: dict[str, Any]) -> str:
    answers = [f"{question.label}: {question.describe(ruling[question.key])}" for question in petition.questions]
    return "; ".join(answers) or "Allowed"
