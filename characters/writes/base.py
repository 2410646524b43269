from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from accounts.models import User
from campaigns.locking import Refused, writing
from characters.models import Act, Character, Event, State
from rulesets.engine.sheet import Audience

_WHY_CLOSED = {
    State.SUBMITTED: "This character is waiting for the GM. Withdraw it to make changes.",
    State.APPROVED: "This character has been approved, so its steps are closed.",
    State.ABANDONED: "This attempt was abandoned.",
}


@contextmanager
def writing_character(character: Character) -> Iterator[Character]:
    """Lock the character's campaign, and give the character as it now stands."""
    with writing(character.campaign_id):
        yield Character.objects.select_related("campaign__revision").get(pk=character.pk)


def require_editable(character: Character) -> None:
    if not character.editable:
        raise Refused(_WHY_CLOSED[State(character.state)])


def already(character: Character, token: UUID) -> bool:
    """Whether the form that carried this token has had its effect."""
    return character.events.filter(token=token).exists()


def record(character: Character, act: Act, by: User | None, news: bool = False, **details: Any) -> Event:
    """Add to the character's history. News shows on the other side's home page until it is read."""
    reader = Audience.GM if by and by.pk == character.owner_id else Audience.OWNER
    return Event.objects.create(character=character, act=act, by=by, unread_by=reader if news else None, **details)
