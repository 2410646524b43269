"""Making and ending a member's tokens and calendar link. Nobody else learns of these, so no open page stirs."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from accounts.models import User
from campaigns.locking import keep_secret, writing_as_member
from campaigns.models import ApiToken, Member
from common.refusals import Refused

MOST_TOKENS = 10


@contextmanager
def _writing_for_themselves(member: Member) -> Iterator[Member]:
    with writing_as_member(member.campaign, member.user, even_archived=True) as member:
        keep_secret(member.campaign)
        yield member


def make_token(member: Member, token_id: UUID, name: str, read_only: bool, sees_secrets: bool = False) -> str:
    """Returns its secret, which is not kept. A form that is sent again replaces the secret that it first made."""
    secret = f"kinroll_{secrets.token_urlsafe(32)}"
    with _writing_for_themselves(member) as member:
        member.api_tokens.filter(pk=token_id).delete()
        if ApiToken.objects.filter(pk=token_id).exists():
            raise Refused("This form was already used. Reload it.")
        if member.api_tokens.count() >= MOST_TOKENS:
            raise Refused(f"You can have {MOST_TOKENS} tokens for a campaign. Revoke one first.")
        rights = {"read_only": read_only, "sees_secrets": sees_secrets and member.is_gm}
        member.api_tokens.create(id=token_id, name=name, digest=ApiToken.digest_of(secret), **rights)
    return secret


def revoke_token(member: Member, token_id: UUID) -> None:
    with _writing_for_themselves(member) as member:
        member.api_tokens.filter(pk=token_id).delete()


def set_calendar(member: Member, wanted: bool) -> None:
    with _writing_for_themselves(member) as member:
        member.calendar_code = (member.calendar_code or secrets.token_hex(16)) if wanted else None
        member.save(update_fields=["calendar_code"])


def end_tokens_and_calendars(user: User, **signal: Any) -> None:
    """Whoever knew the user's old password may have made them."""
    ApiToken.objects.filter(member__user=user).delete()
    user.memberships.update(calendar_code=None)
