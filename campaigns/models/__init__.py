from .campaign import BRIEFING_LIMIT, NAME_LIMIT, PLACE_LIMIT, Campaign, Invite, Member, invite_code
from .connections import ApiToken, ChatPost, Topic, Webhook
from .feed import Cursor, EventKind, FeedItem, mention
from .jobs import Job, JobFile
from .rules import GameDraft, Proposal, Revision, StoredRulebook, TableUpload, Unplayable

__all__ = [
    "BRIEFING_LIMIT",
    "NAME_LIMIT",
    "PLACE_LIMIT",
    "ApiToken",
    "Campaign",
    "ChatPost",
    "Cursor",
    "EventKind",
    "FeedItem",
    "GameDraft",
    "Invite",
    "Job",
    "JobFile",
    "Member",
    "Proposal",
    "Revision",
    "StoredRulebook",
    "TableUpload",
    "Topic",
    "Unplayable",
    "Webhook",
    "invite_code",
    "mention",
]
