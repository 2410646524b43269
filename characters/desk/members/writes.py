"""Changing a member's place in a campaign, and closing an account."""

from enum import StrEnum

from accounts.closing import erase
from accounts.models import User
from campaigns.feed import news
from campaigns.feed.writes import note
from campaigns.locking import writing
from campaigns.models import Campaign, Member, mention
from campaigns.setup.writes import end_the_invite
from characters.core import links
from characters.core.locking import read_again, writing_character
from characters.desk.writes import place
from characters.journal import storing
from characters.models import Page, Readers, State
from common.refusals import Refused

_AFTER_REMOVAL = "Their characters are out of the party. They can still read and download them."


class MemberChange(StrEnum):
    PROMOTE = "promote"
    DEMOTE = "demote"
    HAND_OVER = "hand_over"
    REMOVE = "remove"
    READMIT = "readmit"
    LEAVE = "leave"


def changes_open(me: Member, member: Member) -> list[MemberChange]:
    """What `me` may do to a member. Only the owner decides who is a GM, and they must hand over before leaving."""
    i_own_it = me.user_id == me.campaign.owner_id
    if member == me:
        return [] if i_own_it else [MemberChange.LEAVE]
    if not me.is_gm:
        return []
    if member.gone:
        return [MemberChange.READMIT] if member.gone == Member.REMOVED else []
    if i_own_it and not member.user.is_guest:
        change_of_role = MemberChange.DEMOTE if member.is_gm else MemberChange.PROMOTE
        return [change_of_role, MemberChange.HAND_OVER, MemberChange.REMOVE]
    return [] if member.is_gm else [MemberChange.REMOVE]


def change_member(campaign: Campaign, by: User, member_id: int, change: str) -> None:
    """`change` is one of `MemberChange`. A member can leave even an archived campaign."""
    with writing(campaign, even_archived=change == MemberChange.LEAVE) as campaign:
        me = campaign.members.present().filter(user=by).first()
        member = campaign.members.filter(pk=member_id, user__is_active=True).first()
        if not (me and member and change in changes_open(me, member)):
            raise Refused("That is not open to you now. Reload the page to see how things stand.")
        what_happened = _apply(MemberChange(change), member, by)
        advice = _AFTER_REMOVAL if change == MemberChange.REMOVE else ""
        note(campaign, by, what_happened, told=member.user, detail=advice)


def _apply(change: MemberChange, member: Member, by: User) -> str:
    """Make the change, and return the words for the campaign's activity."""
    name = mention(member.user_id)
    match change:
        case MemberChange.PROMOTE:
            _seat(member, is_gm=True)
            return f"made {name} a co-GM"
        case MemberChange.DEMOTE:
            _seat(member, is_gm=False)
            return f"made {name} a player"
        case MemberChange.HAND_OVER:
            _seat(member, is_gm=True)
            _make_owner(member)
            return f"handed the campaign to {name}"
        case MemberChange.READMIT:
            _seat(member, is_gm=False)
            return f"let {name} back in"
        case MemberChange.REMOVE:
            depart(member, by, Member.REMOVED)
            # They could come back by it, under another name.
            end_the_invite(member.campaign)
            Campaign.objects.filter(pk=member.campaign_id).update(guest_code=None)
            return f"removed {name}"
        case MemberChange.LEAVE:
            depart(member, by, Member.LEFT)
            return "left"


def _seat(member: Member, is_gm: bool) -> None:
    # A new GM is not shown what was news to the GMs before.
    if is_gm and not member.is_gm and not news.unread(member).exists():
        member.read_to = member.campaign.pulse - 1
    member.gone = ""
    member.is_gm = is_gm
    member.save()


def _make_owner(member: Member) -> None:
    Campaign.objects.filter(pk=member.campaign_id).update(owner=member.user)


def depart(member: Member, by: User, how: str) -> None:
    """The caller holds the campaign's lock."""
    member.gone = how
    member.move_code = None
    member.is_gm = False
    member.calendar_code = None
    member.save()
    member.api_tokens.all().delete()
    campaign = member.campaign
    campaign.characters.filter(wanted_by=member.user).update(wanted_by=None)
    campaign.characters.filter(owner=member.user).update(share_code=None)
    for character in campaign.characters.filter(owner=member.user).exclude(state=State.ABANDONED):
        # Read again, since taking out the one before may have ended a tie with this one.
        place(read_again(campaign, character), by, hidden=False, shelved=True)


def close_account(user: User) -> None:
    """Leave every campaign, and keep nothing that names the user, lets them log in, or only they could read."""
    for membership in user.memberships.present().select_related("campaign"):
        _leave_for_good(membership.campaign, user)
    storing.destroy(Page.objects.filter(author=user, audience=Readers.AUTHOR))
    erase(user)
    _rename_on_relatives_sheets(user)


def _leave_for_good(campaign: Campaign, user: User) -> None:
    """Even an owner leaves. The co-GM who joined first then owns the campaign."""
    with writing(campaign, even_archived=True) as campaign:
        member = campaign.members.present().filter(user=user).first()
        if not member:
            return
        what_happened = _apply(MemberChange.LEAVE, member, user)
        note(campaign, user, what_happened)
        heir = campaign.members.present().filter(is_gm=True).first()
        if not heir:
            _archive_without_a_gm(campaign, user)
        elif campaign.owner_id == user.pk:
            _make_owner(heir)


def _archive_without_a_gm(campaign: Campaign, by: User) -> None:
    campaign.archived = True
    campaign.save(update_fields=["archived"])
    detail = "The campaign has no GM, and is archived. Its characters can still be read and downloaded."
    for member in campaign.members.present().select_related("user"):
        note(campaign, by, "closed their account", told=member.user, detail=detail)


def _rename_on_relatives_sheets(user: User) -> None:
    """A character that has no name is known by its player's."""
    for unnamed in user.characters.filter(name=""):
        with writing_character(unnamed, even_archived=True) as character:
            links.follow_rename(character)
