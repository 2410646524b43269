from .campaign import (
    BRIEFING_LIMIT,
    NAME_LIMIT,
    PLACE_LIMIT,
    Campaign,
    Invite,
    Member,
    Repeats,
    invite_code,
    read_usernames,
)
from .connections import ApiToken, ChatPost, Topic, Webhook
from .feed import Cursor, EventKind, FeedItem, mention
from .jobs import Job
from .rules import GameDraft, Proposal, Revision, RollTable, StoredRulebook, TableUpload, Unplayable
from .schedule import Answer, CalendarEvent, Reply, moment_of, read_next_nights

__all__ = [
    "BRIEFING_LIMIT",
    "NAME_LIMIT",
    "PLACE_LIMIT",
    "Answer",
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
    "Repeats",
    "Reply",
    "Revision",
    "RollTable",
    "StoredRulebook",
    "TableUpload",
    "Topic",
    "Unplayable",
    "Webhook",
    "invite_code",
    "mention",
    "moment_of",
    "read_next_nights",
    "read_usernames",
]
