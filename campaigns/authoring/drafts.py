"""Keeping what is typed in the game's editor, or made with the sheet's forms."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID, uuid4, uuid5

from django.db.models import QuerySet

from campaigns.locking import keep_secret, writing_as_gm
from campaigns.models import GameDraft, Member, Proposal, Revision
from campaigns.rules.writes import propose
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


def additions_id(member: Member) -> UUID:
    return uuid5(member.campaign_id, f"additions of {member.user_id}")


def drafts_of(member: Member) -> QuerySet[GameDraft]:
    """Those of the game's file."""
    return member.campaign.game_drafts.filter(author=member.user_id).exclude(pk=additions_id(member))


def fingerprint(draft: GameDraft) -> str:
    return f"{draft.pk} {short_digest(draft.text, length=16)}"


def as_it_was_left(member: Member, wanted: str) -> Typed:
    """The draft that is asked for, or else the latest. `wanted` is "none" for the game as it is saved."""
    own = list(drafts_of(member).select_related("based_on"))
    candidates = [draft for draft in own if str(draft.pk) == wanted] or own
    if wanted == "none" or not candidates:
        return Typed(uuid4(), member.campaign.rules.definition, member.campaign.current)
    return Typed(uuid4(), candidates[0].text, candidates[0].based_on, fingerprint(candidates[0]))


def query_for(member: Member, typed: Typed) -> dict[str, str]:
    """What opens this text again, just after it was kept. The saved game is no draft, so it is never the latest."""
    is_hidden = typed.text == member.campaign.rules.definition and drafts_of(member).exists()
    return {"draft": "none"} if is_hidden else {}


def keep(member: Member, typed: Typed) -> None:
    """The draft that it continues is dropped, unless another tab has changed that since."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        keep_secret(campaign)
        is_anothers = GameDraft.objects.filter(pk=typed.tab).exclude(campaign=campaign, author=member.user_id).exists()
        if is_anothers or typed.tab == additions_id(member):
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
        member.campaign.game_drafts.filter(author=member.user_id, pk=draft_id).delete()


def keep_additions(member: Member, text: str) -> None:
    """A blank text drops the draft."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        keep_secret(campaign)
        if not text:
            campaign.game_drafts.filter(pk=additions_id(member)).delete()
            return
        fields = {"campaign": campaign, "author_id": member.user_id, "based_on": campaign.current, "text": text}
        GameDraft.objects.update_or_create(pk=additions_id(member), defaults=fields)


def propose_game(member: Member, typed: Typed, notes: Sequence[str] = ()) -> Proposal:
    is_a_copy = bool(member.campaign.rules.original)
    summary = (
        "The game is now a copy, which gets no corrections from the library." if is_a_copy else "The game was edited."
    )
    return propose(member.campaign, member.user, summary, notes=notes, definition=typed.text, based_on=typed.based_on)
