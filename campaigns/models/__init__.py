from .campaign import BRIEFING_LIMIT, NAME_LIMIT, PLACE_LIMIT, Campaign, Invite, Member, invite_code, read_usernames
from .connections import ApiToken, CalendarEvent, ChatPost, Topic, Webhook
from .feed import Cursor, EventKind, FeedItem, mention
from .jobs import Job
from .rules import GameDraft, Proposal, Revision, RollTable, StoredRulebook, TableUpload, Unplayable

__all__ = [
    "BRIEFING_LIMIT",
    "NAME_LIMIT",
    "PLACE_LIMIT",
    "ApiToken",
    "CalendarEvent",
    "Campaign",
    "ChatPost",
    "Cursor",
    "EventKind",
    "FeedItem",
    "GameDraft",
    "Invite",
    "Job",
    "Member",
    "Proposal",
    "Revision",
    "RollTable",
    "StoredRulebook",
    "TableUpload",
    "Topic",
    "Unplayable",
    "Webhook",
    "invite_code",
    "mention",
    "read_usernames",
]
