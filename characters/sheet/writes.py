"""Commenting on a character."""

from uuid import UUID, uuid4, uuid5

from accounts.models import User
from characters.core.history import already_recorded, record
from characters.core.locking import writing_as_insider
from characters.models import Character, EventKind
from common.refusals import Refused

MOST_COMMENTS = 1_000


def comment(character: Character, user: User, text: str, step: str = "", token: UUID | None = None) -> None:
    token = token or uuid4()
    with writing_as_insider(character, user) as character:
        # A used token with other words is another comment.
        if character.events.filter(token=token).exclude(text=text, step=step).exists():
            token = uuid5(token, f"{step} {text}")
        if already_recorded(character, token):
            return
        if character.events.filter(act=EventKind.COMMENT).count() >= MOST_COMMENTS:
            raise Refused(f"A character can have {MOST_COMMENTS:,} comments at most.")
        record(character, EventKind.COMMENT, user, news=True, token=token, step=step, text=text)
