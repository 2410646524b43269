"""Following a change that came to a character from outside its steps. The caller holds the campaign's lock."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from accounts.models import User
from characters.models import Character, EventKind, State
from rulesets.engine.replay import Replay

from .history import record
from .ledger import Ledger
from .sheets import note_petitions, rebuild
from .snapshots import take_snapshot


@dataclass(frozen=True)
class Advice:
    """What a character's player should do now, and the path of the page on which to do it."""

    words: str = ""
    link: str = ""
    # The change took its sheet out of the GM's queue.
    unsubmitted: bool = False
    # It is more than advice: the character cannot be approved until it is followed.
    needed: bool = False


def refresh_after_change(character: Character, even_approved: bool = False) -> Advice:
    """Update a character whose links, grants or texts have changed.

    An approved character's steps are replayed only with `even_approved`.
    """
    advice = Advice()
    if character.state != State.APPROVED or even_approved:
        ledger = Ledger(character)
        replayed = ledger.replay()
        note_petitions(character, replayed)
        advice = _advice(character, replayed)
        _renew_snapshot(ledger, replayed)
    rebuild(character)
    return advice


def _advice(character: Character, replayed: Replay) -> Advice:
    stage = replayed.frontier
    if not stage or character.state == State.APPROVED:
        return Advice()
    words = f"Go back to {stage.step.title}. {replayed.problems[0].message}"
    link = reverse("step", args=[character.pk, stage.step.key])
    if character.state == State.SUBMITTED:
        return Advice(
            f"{words} The sheet has left the GM’s queue, so submit it again.", link, unsubmitted=True, needed=True
        )
    if any(asked.fault for asked in stage.asked):
        return Advice(words, link, needed=True)
    return Advice()


def _renew_snapshot(ledger: Ledger, replayed: Replay) -> None:
    """Replace a snapshot that no longer holds, so that the GM cannot approve it."""
    character = ledger.character
    if character.handed_in and replayed.complete:
        approved = character.state == State.APPROVED
        character.snapshot = take_snapshot(character, replayed, ledger.revision, judged=approved)
    elif character.state == State.SUBMITTED:
        character.state = State.DRAFT


def tell(character: Character, kind: EventKind, by: User, what: str, advice: Advice, **fields: Any) -> None:
    """Record what happened to a character and what to do now, as news for whoever did not do it."""
    is_news = by.pk != character.owner_id
    detail = f"{what} {advice.words}"
    if advice.needed and is_news:
        fields["prompts"] = True
    record(character, kind, by, is_news, detail=detail, link=advice.link, tells_gms=advice.unsubmitted, **fields)
