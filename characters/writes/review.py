"""What the GM does with a character."""

from collections.abc import Collection
from uuid import UUID

from django.http import QueryDict

from accounts.models import User
from campaigns.locking import writing
from campaigns.models import Campaign
from characters.core.facts import facts_of
from characters.core.history import already_recorded, record
from characters.core.ledger import Ledger, covers
from characters.core.locking import writing_character
from characters.core.sheets import rebuild
from characters.core.snapshots import refresh_after_change
from characters.kin.writes import follow_reroll
from characters.models import Character, EventKind, Grant, Snapshot, State
from kinroll.web.refusals import Refused
from rulesets.engine.inputs import Inputs
from rulesets.engine.words import listed
from rulesets.forms.posted import Posted


def approve(character: Character, gm: User, snapshot: UUID, text: str = "") -> None:
    with writing_character(character) as character:
        _require_seen(character, snapshot)
        if character.open_claims:
            raise Refused("First accept or turn down what its file claims.")
        if character.state != State.APPROVED:
            _judge(character, State.APPROVED)
            record(character, EventKind.APPROVE, gm, news=True, text=text)


def send_back(character: Character, gm: User, snapshot: UUID, text: str, token: UUID) -> None:
    with writing_character(character) as character:
        if not already_recorded(character, token):
            _require_seen(character, snapshot)
            _judge(character, State.RETURNED)
            record(character, EventKind.RETURN, gm, news=True, text=text, token=token)


def _require_seen(character: Character, snapshot: UUID) -> None:
    if not character.handed_in:
        raise Refused("This sheet is no longer waiting for you: it is back with its player.")
    if character.snapshot_id != snapshot:
        raise Refused("The player has submitted a newer sheet since you opened this one. Review that one first.")


def _judge(character: Character, state: State) -> None:
    Snapshot.objects.filter(character=character, pk__in=[character.snapshot_id]).update(judged=True)
    character.state = state
    rebuild(character)


def grant_reroll(character: Character, gm: User, keys: Collection[str], reason: str, token: UUID) -> None:
    with writing_character(character) as character:
        if already_recorded(character, token):
            return
        rolls = Ledger(character).rolls.values()
        labels = {roll.key: roll.label for roll in rolls if roll.key in keys}
        if not labels:
            raise Refused("Those dice are already waiting to be rolled again.")
        Grant.objects.bulk_create(Grant(character=character, kind="reroll", key=key, by=gm) for key in labels)
        freed = {key for roll in rolls if any(covers(parent, roll.key) for parent in labels) for key in roll.binds}
        kept = {key for roll in Ledger(character).rolls.values() for key in roll.binds}
        _reopen(character, freed - kept)
        follow_reroll(character, gm)
        record(character, EventKind.REROLL, gm, news=True, detail=listed(labels.values()), text=reason, token=token)


def reopen_choice(character: Character, gm: User, key: str, reason: str, token: UUID) -> None:
    with writing_character(character) as character:
        if already_recorded(character, token):
            return
        ledger = Ledger(character)
        if key not in ledger.bound or not (asked := ledger.replay().asked.get(key)):
            raise Refused("That choice is already open.")
        _reopen(character, [key])
        record(character, EventKind.REOPEN, gm, news=True, detail=asked.question.label, text=reason, token=token)


def _reopen(character: Character, keys: Collection[str]) -> None:
    if character.state == State.ABANDONED:
        raise Refused("This attempt was abandoned.")
    character.choices.filter(key__in=keys).update(bound=False)
    if character.handed_in:
        _judge(character, State.RETURNED)
    else:
        rebuild(character)


def rule_on(character: Character, gm: User, key: str, data: QueryDict) -> Posted:
    """Answer a petition's questions, or turn it down with an empty ruling."""
    with writing_character(character) as character:
        ledger, form = Ledger(character), Posted(Inputs(), data)
        petition = next((one for one in ledger.replay().petitions if one.key == key), None)
        if not petition:
            raise Refused("The player has withdrawn that request.")
        questions = [] if "refuse" in data else petition.questions
        form.answers(questions)
        if len(form.changes) == len(questions) and petition.ruling(ledger.grants) != form.changes:
            Grant.objects.create(character=character, kind="ruling", key=key, data=form.changes, by=gm)
            said = "; ".join(f"{one.label}: {one.describe(form.changes[one.key])}" for one in questions)
            said = said or ("Not allowed" if "refuse" in data else "Allowed")
            record(
                character,
                EventKind.RULE,
                gm,
                news=True,
                detail=f"{petition.label}. {said}. {refresh_after_change(character, even_approved=True)}",
            )
    return form


def reveal(character: Character, gm: User, key: str) -> None:
    with writing_character(character) as character:
        _reveal(character, gm, key)


def reveal_all(campaign: Campaign, gm: User) -> int:
    """Reveal the secrets of every sheet that is handed in. A draft's would invite its player to start over."""
    with writing(campaign) as campaign:
        party = campaign.characters.filter(state__in=[State.SUBMITTED, State.APPROVED], hidden=False, shelved=False)
        return sum(_reveal(character, gm) for character in party)


def _reveal(character: Character, gm: User, only: str | None = None) -> int:
    ledger = Ledger(character)
    secrets = character.game.secrets(facts_of(ledger))
    hidden = [secret for secret in secrets if only in (None, secret.key) and not secret.revealed(ledger.grants)]
    for secret in hidden:
        # From the newest rules: a GM often writes the table after approving the sheets.
        grant = secret.reveal(character.campaign.rules)
        Grant.objects.create(character=character, kind=grant.kind, key=grant.key, data=grant.data, by=gm)
        record(character, EventKind.REVEAL, gm, news=True, detail=f"{secret.label}: {grant.data['text']}")
    if hidden:
        rebuild(character)
    return len(hidden)
