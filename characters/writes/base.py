from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.urls import reverse

from accounts.mail import tell
from accounts.models import User
from campaigns.locking import writing
from characters.models import Act, Character, Event, State
from kinroll.web.refusals import Refused
from rulesets.engine.sheet import Audience

WITH_RULES = Character.objects.select_related("campaign__revision")
_HANDS_OVER = (Act.SUBMIT, Act.PETITION, Act.RETURN, Act.REROLL, Act.REOPEN, Act.RULE, Act.HAND)
_WHY_CLOSED = {
    State.SUBMITTED: "This character is waiting for the GM. Withdraw it to make changes.",
    State.APPROVED: "This character has been approved, so its steps are closed.",
    State.ABANDONED: "This attempt was abandoned.",
}


@contextmanager
def writing_character(character: Character, even_archived: bool = False) -> Iterator[Character]:
    with writing(character.campaign, even_archived=even_archived) as campaign:
        yield campaign.characters.get(pk=character.pk)


def require_editable(character: Character) -> None:
    if character.shelved:
        raise Refused("This character is out of the party. A GM can bring it back.")
    if not character.editable:
        raise Refused(_WHY_CLOSED[State(character.state)])


def already(character: Character, token: UUID) -> bool:
    """Whether the form that carried this token has had its effect."""
    return character.events.filter(token=token).exists()


def record(character: Character, act: Act, by: User | None, news: bool = False, **details: Any) -> Event:
    """Add to the character's history. News shows on the other side's home page until it is read."""
    reader = Audience.GM if by and by.pk == character.owner_id else Audience.OWNER
    if act in _HANDS_OVER:
        pass_the_move(character, reader, by, f"{by} {act.label}")
    return Event.objects.create(character=character, act=act, by=by, unread_by=reader if news else None, **details)


def pass_the_move(character: Character, to: Audience, by: User | None, why: str) -> None:
    members = User.objects.filter(memberships__campaign=character.campaign_id, memberships__gone="")
    gms = User.objects.filter(memberships__campaign=character.campaign_id, memberships__is_gm=True)
    users, view = (gms, "review") if to is Audience.GM else (members.filter(pk=character.owner_id or 0), "character")
    subject = f"Your move in {character.campaign}: {why}"
    tell(users.exclude(pk=by.pk if by else 0), subject, reverse(view, args=[character.pk]))
