"""Adding to a character's history."""

from typing import Any
from uuid import UUID

from accounts.models import User
from campaigns.chat import markup
from campaigns.chat.writes import announce, drop_waiting
from campaigns.feed.writes import post
from campaigns.models import FeedItem, Topic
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
    EventKind.REQUEST,
)
_ANNOUNCED = {EventKind.SUBMIT: "📜 {} is ready for the GM", EventKind.APPROVE: "✅ {} is approved"}


def already_recorded(character: Character, token: UUID) -> bool:
    """Whether the form that carried this token has had its effect."""
    return character.events.filter(token=token).exists()


def record(character: Character, kind: EventKind, by: User | None, news: bool = False, **fields: Any) -> FeedItem:
    """Add to the character's history. News is for its player, or for the GMs if it has none or the player acted."""
    by_its_player = by is not None and by.pk == character.owner_id
    other_side = Audience.GM if by_its_player or not character.owner_id else Audience.OWNER
    fields.setdefault("prompts", kind in _PASS_THE_MOVE)
    is_news = news or fields["prompts"]
    if is_news and other_side is Audience.GM:
        fields["tells_gms"] = True
    elif is_news:
        fields["told_id"] = character.owner_id
    audience = Audience.GM if character.hidden else Audience.OWNER
    if not character.handed_in:
        drop_waiting(character.campaign, character.pk, [Topic.SHEETS])
    elif kind in _ANNOUNCED and character.in_party:
        words = _ANNOUNCED[kind].format(markup.bold(character)) + markup.link("sheet", character.get_absolute_url())
        announce(character.campaign, Topic.SHEETS, words, about=[character.pk])
    return post(character.campaign, kind, by, character=character, audience=audience, **fields)
