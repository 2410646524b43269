"""The routes that play. Each is one of the game's actions."""

from typing import Any
from uuid import UUID, uuid5

from django.http import Http404
from ninja import HeaderEx, P, Router
from ninja.errors import HttpError

from characters.core.access import Visit, visit_of
from characters.models import Character
from characters.play import log, writes
from characters.play.holders import holder_of
from characters.play.running import Done, Needs, Refusal
from common.refusals import Refused
from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import THROW, TRACK, actions_of
from rulesets.engine.actions.making import MAKE
from rulesets.engine.actions.table import GAIN, LOSE
from rulesets.engine.ask import Asked
from rulesets.engine.questions import Pick
from rulesets.engine.rolls import EDGE, MODIFIER
from rulesets.forms.data import from_a_program

from . import schemas
from .reading import FAULTS, entry_of, run_for
from .tokens import ApiRequest

RESPONSES = {200: schemas.Done, **FAULTS, **dict.fromkeys([400, 403, 409], schemas.Fault)}

Key = HeaderEx[
    str, P(alias="Idempotency-Key", pattern=r"^[!-~]{1,200}$", description="A repeat with the same one acts once.")
]

router = Router()


class Unanswered(Exception):
    """An action that needs more answers, or other ones."""

    def __init__(self, detail: str, questions: list[dict[str, Any]]) -> None:
        self.fault = {"detail": detail, "questions": questions}


def _own_character(request: ApiRequest, character_id: UUID) -> Character:
    character = visit_of(request.auth.reader, character_id).character
    if not Visit(request.auth.member, character).inside:
        raise HttpError(403, "Only its player or a GM can act for a character.")
    return character


@router.post("/characters/{character_id}/rolls", response=RESPONSES)
def roll(request: ApiRequest, character_id: UUID, sent: schemas.RollIn, key: Key) -> dict[str, Any]:
    """Make one of the character's `rolls`. For any other dice, take the action `throw`."""
    character = _own_character(request, character_id)
    rolls = character.game.play.rolls
    if not rolls:
        raise Refused("This game has no rolls of its own. Take the action “throw”.")
    answers = {rolls.question: sent.roll, MODIFIER: sent.modifier, EDGE: sent.edge}
    return _perform(request, character_id, rolls.key, answers, key)


@router.post("/characters/{character_id}/trackers", response=RESPONSES)
def track(request: ApiRequest, character_id: UUID, sent: schemas.TrackerIn, key: Key) -> dict[str, Any]:
    """Raise or lower one of the character's `trackers`."""
    way = LOSE if sent.change < 0 else GAIN
    answers = {"tracker": sent.tracker, "way": way, "amount": abs(sent.change), "why": sent.why}
    return _perform(request, _own_character(request, character_id).pk, TRACK, answers, key)


@router.post("/characters/{character_id}/things", response=RESPONSES)
def gain(request: ApiRequest, character_id: UUID, sent: schemas.ThingIn, key: Key) -> dict[str, Any]:
    """Gain a thing by its name."""
    return _perform(
        request, _own_character(request, character_id).pk, MAKE, {"name": sent.name, "count": sent.count}, key
    )


@router.post("/characters/{character_id}/things/{thing_id}/give", response=RESPONSES)
def give(request: ApiRequest, character_id: UUID, thing_id: str, sent: schemas.GiftIn, key: Key) -> dict[str, Any]:
    """Give some of one of the character's `things` away."""
    answers = {"item": thing_id, "count": sent.count, "target": sent.to}
    return _perform(request, _own_character(request, character_id).pk, "give", answers, key)


@router.post("/characters/{character_id}/actions/{action}", response=RESPONSES)
def act(request: ApiRequest, character_id: UUID, action: str, sent: schemas.ActionIn, key: Key) -> dict[str, Any]:
    """Take one of the character's `actions`."""
    character = _own_character(request, character_id)
    if action not in actions_of(character.game):
        raise Http404
    return _perform(request, character_id, action, sent.answers, key)


@router.post("/companions/{companion_id}/actions/{action}", response=RESPONSES)
def act_for_companion(
    request: ApiRequest, companion_id: UUID, action: str, sent: schemas.ActionIn, key: Key
) -> dict[str, Any]:
    """Take an action for one of a character's `companions`, such as `throw`, `track` or `set-condition`."""
    holder = holder_of(request.auth.member.campaign, companion_id)
    if not (holder and holder.parent_id):
        raise Http404
    if action not in actions_of(_own_character(request, holder.parent_id).game, Kind.COMPANION):
        raise Http404
    return _perform(request, companion_id, action, sent.answers, key)


@router.post("/party/actions/{action}", response=RESPONSES)
def act_for_party(request: ApiRequest, action: str, sent: schemas.ActionIn, key: Key) -> dict[str, Any]:
    """Take one of the GM's actions for the whole table, such as `throw`, `table` or `award`."""
    member = request.auth.member
    if not member.is_gm:
        raise HttpError(403, "Only a GM can act for the party.")
    if action not in actions_of(member.campaign.game, Kind.PARTY):
        raise Http404
    return _perform(request, member.campaign_id, action, sent.answers, key)


def _perform(request: ApiRequest, holder_id: UUID, action: str, answers: dict[str, Any], key: str) -> dict[str, Any]:
    if request.auth.read_only:
        raise HttpError(403, "This token can only read.")
    member = request.auth.member
    data = from_a_program(answers)
    action_id = uuid5(member.campaign.pk, f"{member.user_id} {key}")
    result = writes.perform(member, holder_id, action, data, action_id, once=True)
    if isinstance(result, Done):
        return {"items": [entry_of(entry) for entry in log.readable_among(request.auth.reader, result.entries)]}
    if request.auth.keeps_secrets_back:
        run = run_for(request.auth, holder_id, data)
        as_a_player = run.open_action(action)
        # The party's actions run as a GM's, and all but these ask about its loot, clocks or tables.
        asks_of_secrets = (
            holder_id == member.campaign_id
            and as_a_player
            and (as_a_player.rule or not as_a_player.listed)
            and action != THROW
        )
        if not as_a_player or asks_of_secrets:
            raise Refused("That was not done. Only a token that sees the GM’s secrets is told why.")
        result = run.attempt(as_a_player)
    if isinstance(result, Needs) and result.questions:
        labels = ", ".join(asked.question.label.removesuffix("?") for asked in result.questions)
        raise Unanswered(f"These need an answer that fits: {labels}.", [_question(asked) for asked in result.questions])
    raise Refused(result.reason if isinstance(result, Refusal) else "That cannot be done just now.")


def _question(asked: Asked) -> dict[str, Any]:
    question = asked.question
    options = question.options if isinstance(question, Pick) else []
    return {
        "key": question.key,
        "label": question.label,
        "kind": question.kind,
        "options": [{"key": option.key, "label": option.label} for option in options if not option.closed],
        "fault": asked.fault,
    }
