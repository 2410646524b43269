from .campaign import BRIEFING_LIMIT, NAME_LIMIT, Campaign, Invite, Member, invite_code
from .feed import Activity, Cursor, EventKind, FeedItem, mention
from .jobs import Job, JobFile
from .rules import GameDraft, Proposal, Revision, StoredRulebook, TableUpload, Unplayable

__all__ = [
    "BRIEFING_LIMIT",
    "NAME_LIMIT",
    "Activity",
    "Campaign",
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
    "Unplayable",
    "invite_code",
    "mention",
]
