"""Keeping what is typed in the game's editor."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from campaigns.locking import keep_secret, writing_as_gm
from campaigns.models import GameDraft, Member, Revision
from common.refusals import Refused
from rulesets.engine.words import short_digest

# For each GM of a campaign.
MOST_DRAFTS = 10


@dataclass(frozen=True)
class Typed:
    """What one tab of the editor holds."""

    tab: UUID
    text: str
    based_on: Revision
    # The fingerprint of the draft that the tab began from, if it began from one.
    continues: str = ""


def drafts_of(member: Member) -> QuerySet[GameDraft]:
    return member.campaign.game_drafts.filter(author=member.user_id)


def fingerprint(draft: GameDraft) -> str:
    return f"{draft.pk} {short_digest(draft.text, length=16)}"


def keep(member: Member, typed: Typed) -> None:
    """The draft that it continues is dropped, unless another tab has changed that since."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        keep_secret(campaign)
        if GameDraft.objects.filter(pk=typed.tab).exclude(campaign=campaign, author=member.user_id).exists():
            raise Refused("This form was already used. Copy your text, and reload the page.")
        others = list(drafts_of(member).exclude(pk=typed.tab))
        superseded = [draft for draft in others if fingerprint(draft) == typed.continues or draft.text == typed.text]
        too_old = [draft for draft in others if draft not in superseded][MOST_DRAFTS - 1 :]
        drafts_of(member).filter(pk__in=[draft.pk for draft in superseded + too_old]).delete()
        if typed.text == campaign.rules.definition:
            drafts_of(member).filter(pk=typed.tab).delete()
            return
        fields = {"campaign": campaign, "author_id": member.user_id, "based_on": typed.based_on, "text": typed.text}
        GameDraft.objects.update_or_create(pk=typed.tab, defaults=fields)


def discard(member: Member, draft_id: UUID) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        keep_secret(member.campaign)
        drafts_of(member).filter(pk=draft_id).delete()
