"""Changing a member's place in a campaign, and closing an account."""

import secrets
from enum import StrEnum

from accounts.models import User
from campaigns.locking import writing
from campaigns.models import Campaign, Member
from characters.core.locking import read_again
from characters.desk.writes import place
from characters.models import State
from kinroll.web.refusals import Refused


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
    if i_own_it:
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
        campaign.activities.create(by=by, text=what_happened)


def _apply(change: MemberChange, member: Member, by: User) -> str:
    """Make the change, and return the words for the campaign's activity."""
    match change:
        case MemberChange.PROMOTE:
            _seat(member, is_gm=True)
            return f"made {member} a co-GM"
        case MemberChange.DEMOTE:
            _seat(member, is_gm=False)
            return f"made {member} a player"
        case MemberChange.HAND_OVER:
            _seat(member, is_gm=True)
            _make_owner(member)
            return f"handed the campaign to {member}"
        case MemberChange.READMIT:
            _seat(member, is_gm=False)
            return f"let {member} back in"
        case MemberChange.REMOVE:
            _depart(member, by, Member.REMOVED)
            return f"removed {member}"
        case MemberChange.LEAVE:
            _depart(member, by, Member.LEFT)
            return "left"


def _seat(member: Member, is_gm: bool) -> None:
    member.gone = ""
    member.is_gm = is_gm
    member.save()


def _make_owner(member: Member) -> None:
    Campaign.objects.filter(pk=member.campaign_id).update(owner=member.user)


def _depart(member: Member, by: User, how: str) -> None:
    member.gone = how
    member.is_gm = False
    member.save()
    campaign = member.campaign
    for character in campaign.characters.filter(owner=member.user).exclude(state=State.ABANDONED):
        # Read again, since taking out the one before may have ended a tie with this one.
        place(read_again(campaign, character), by, hidden=False, shelved=True)


def close_account(user: User) -> None:
    """Leave every campaign, and keep nothing that names the user or lets them log in."""
    for membership in user.memberships.present().select_related("campaign"):
        _leave_for_good(membership.campaign, user)
    user.username = f"former-member-{secrets.token_hex(4)}"
    user.email = ""
    user.is_active = False
    user.is_superuser = False
    user.set_unusable_password()
    user.save()


def _leave_for_good(campaign: Campaign, user: User) -> None:
    """Even an owner leaves. The co-GM who joined first then owns the campaign."""
    with writing(campaign, even_archived=True) as campaign:
        member = campaign.members.present().filter(user=user).first()
        if not member:
            return
        what_happened = _apply(MemberChange.LEAVE, member, user)
        campaign.activities.create(by=user, text=what_happened)
        heir = campaign.members.present().filter(is_gm=True).first()
        if heir and campaign.owner_id == user.pk:
            _make_owner(heir)
