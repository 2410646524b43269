"""Who is in a campaign, and what becomes of their characters when they go."""

import secrets

from accounts.models import User
from campaigns.locking import writing
from campaigns.models import Campaign, Member
from characters.models import State
from kinroll.web.refusals import Refused

from .acting import place


def change_member(campaign: Campaign, by: User, member_id: int, change: str) -> None:
    with writing(campaign, even_archived=change == "leave") as campaign:
        me = campaign.members.present().filter(user=by).first()
        member = campaign.members.filter(pk=member_id, user__is_active=True).first()
        if not (me and member and change in changes_open(me, member, campaign)):
            raise Refused("That is not open to you now. Reload the page to see how things stand.")
        if change in ("leave", "remove"):
            _depart(campaign, member, by, Member.LEFT if change == "leave" else Member.REMOVED)
            return
        member.gone, member.is_gm = "", change in ("promote", "hand_over")
        member.save()
        if change == "hand_over":
            Campaign.objects.filter(pk=campaign.pk).update(owner=member.user)
        said = {"promote": "made {} a co-GM", "demote": "made {} a player", "hand_over": "handed the campaign to {}"}
        campaign.activities.create(by=by, text=said.get(change, "let {} back in").format(member))


def changes_open(me: Member, member: Member, campaign: Campaign) -> list[str]:
    """Only the owner decides who is a GM, and the owner must hand over before leaving."""
    owns = me.user_id == campaign.owner_id
    if member.pk == me.pk:
        return [] if owns else ["leave"]
    if member.gone:
        return ["readmit"] if me.is_gm and member.gone == Member.REMOVED else []
    if owns:
        return ["demote" if member.is_gm else "promote", "hand_over", "remove"]
    return ["remove"] if me.is_gm and not member.is_gm else []


def _depart(campaign: Campaign, member: Member, by: User, how: str) -> None:
    member.gone, member.is_gm = how, False
    member.save()
    for pk in campaign.characters.filter(owner=member.user).exclude(state=State.ABANDONED).values_list("pk", flat=True):
        place(campaign.characters.get(pk=pk), by, hidden=False, shelved=True)
    campaign.activities.create(by=by, text="left" if how == Member.LEFT else f"removed {member}")


def close_account(user: User) -> None:
    for member in user.memberships.present().select_related("campaign"):
        with writing(member.campaign, even_archived=True) as campaign:
            _depart(campaign, member, user, Member.LEFT)
            if campaign.owner_id == user.pk and (heir := campaign.members.present().filter(is_gm=True).first()):
                Campaign.objects.filter(pk=campaign.pk).update(owner=heir.user)
    user.username, user.email, user.is_active, user.is_superuser = (
        f"former-member-{secrets.token_hex(4)}",
        "",
        False,
        False,
    )
    user.set_unusable_password()
    user.save()
