"""Commenting on a character, and noting that its news has been read."""

from uuid import UUID, uuid4

from accounts.models import User
from characters.core.history import already_recorded, record
from characters.core.locking import writing_as_insider
from characters.models import Character, Event, EventKind
from kinroll.web.refusals import Refused

MOST_COMMENTS = 1_000


def comment(character: Character, user: User, text: str, step: str = "", token: UUID | None = None) -> None:
    token = token or uuid4()
    with writing_as_insider(character, user) as character:
        if already_recorded(character, token):
            return
        if character.events.filter(act=EventKind.COMMENT).count() >= MOST_COMMENTS:
            raise Refused(f"A character can have {MOST_COMMENTS:,} comments at most.")
        record(character, EventKind.COMMENT, user, news=True, token=token, step=step, text=text)


def mark_read(event_ids: list[int]) -> None:
    """This takes no lock, since no write decides anything by what has been read."""
    Event.objects.filter(pk__in=event_ids).update(unread_by=None)
