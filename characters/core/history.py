"""Adding to a character's history, and telling whoever must act next."""

from typing import Any
from uuid import UUID

from django.urls import reverse

from accounts.mail import tell
from accounts.models import User
from campaigns.feed.writes import post
from campaigns.models import FeedItem
from characters.models import Character, EventKind
from rulesets.engine.sheet import Audience

# After one of these, it is the other side's move.
_PASS_THE_MOVE = (
    EventKind.SUBMIT,
    EventKind.PETITION,
    EventKind.RETURN,
    EventKind.REROLL,
    EventKind.REOPEN,
    EventKind.RULE,
    EventKind.HAND,
)


def already_recorded(character: Character, token: UUID) -> bool:
    """Whether the form that carried this token has had its effect."""
    return character.events.filter(token=token).exists()


def record(character: Character, kind: EventKind, by: User | None, news: bool = False, **fields: Any) -> FeedItem:
    """Add to the character's history. News is for its player, or for the GMs if it has none or the player acted."""
    by_its_player = by is not None and by.pk == character.owner_id
    other_side = Audience.GM if by_its_player or not character.owner_id else Audience.OWNER
    if kind in _PASS_THE_MOVE:
        pass_the_move(character, Audience.GM if by_its_player else Audience.OWNER, by, f"{by} {kind.label}")
    if news and other_side is Audience.GM:
        fields["tells_gms"] = True
    elif news:
        fields["told_id"] = character.owner_id
    audience = Audience.GM if character.hidden else Audience.OWNER
    return post(character.campaign, kind, by, character=character, audience=audience, **fields)


def pass_the_move(character: Character, to: Audience, by: User | None, why: str) -> None:
    """Mail the character's player or its GMs that it is their move. Whoever passed it gets no mail."""
    members = character.campaign.members.present()
    if to is Audience.GM:
        members = members.filter(is_gm=True)
        path = reverse("review", args=[character.pk])
    else:
        members = members.filter(user=character.owner_id)
        path = character.get_absolute_url()
    users = User.objects.filter(memberships__in=members)
    if by:
        users = users.exclude(pk=by.pk)
    tell(users, f"Your move in {character.campaign}: {why}", path)
