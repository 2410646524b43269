"""Adding to a campaign's feed. The caller holds the campaign's lock, and read the campaign inside it."""

from typing import Any

from django.dispatch import Signal

from accounts.models import User
from campaigns.models import Campaign, EventKind, FeedItem, mention
from rulesets.engine.sheet import Audience

# Sent inside the write, so that a task which is queued for it stands or falls with the item.
prompted = Signal()

# How a character goes by its player's name until it has its own.
_UNNAMED = "’s character"


def post(campaign: Campaign, kind: EventKind, by: User | None, detail: str = "", **fields: Any) -> FeedItem:
    detail = _with_mentions(campaign, detail.strip())
    item = campaign.feed.create(pulse=campaign.pulse, act=kind, by=by, detail=detail, **fields)
    if item.prompts:
        prompted.send(FeedItem, item=item)
    return item


def note(
    campaign: Campaign, by: User, deed: str, told: User | None = None, detail: str = "", tells_gms: bool = False
) -> None:
    """Record what was done to the campaign as a whole. Only GMs read these, and whoever is `told`."""
    post(campaign, EventKind.CAMPAIGN, by, detail, text=deed, told=told, tells_gms=tells_gms, audience=Audience.GM)


def _with_mentions(campaign: Campaign, words: str) -> str:
    if _UNNAMED not in words:
        return words
    # The longest first, since one name may end in another.
    for user_id, name in sorted(campaign.usernames.items(), key=lambda member: -len(member[1])):
        words = words.replace(name + _UNNAMED, mention(user_id) + _UNNAMED)
    return words
