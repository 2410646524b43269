"""The members' page, and the page that closes an account."""

from typing import NamedTuple
from uuid import UUID

from django.contrib import auth, messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from accounts.forms import PasswordCheckForm
from accounts.models import User
from campaigns.access import as_member
from campaigns.models import Campaign, Member
from campaigns.setup.writes import set_archived
from common.requests import Request, post_or_none, posted_number

from . import writes
from .writes import MemberChange


class Button(NamedTuple):
    change: MemberChange
    label: str
    # What is asked before the change is made, if anything.
    question: str = ""


_BEFORE_LEAVING = "Your characters leave the party, and any ties and share links end. You can still read them. Go on?"
_BEFORE_REMOVING = (
    "Their characters leave the party. Their ties, their share links, the invite link and the guests’ code end. Go on?"
)
_BUTTONS = (
    Button(MemberChange.PROMOTE, "Make co-GM", "They will see every secret. Go on?"),
    Button(MemberChange.DEMOTE, "Make a player"),
    Button(MemberChange.HAND_OVER, "Hand the campaign over", "They become its owner, and you a co-GM. Go on?"),
    Button(MemberChange.REMOVE, "Remove", _BEFORE_REMOVING),
    Button(MemberChange.READMIT, "Let back in"),
    Button(MemberChange.LEAVE, "Leave this campaign", _BEFORE_LEAVING),
)


def members(request: Request, campaign_id: UUID) -> HttpResponse:
    me = as_member(request, campaign_id)
    change = request.POST.get("change")
    if change:
        _save(request, me, change)
        return redirect("home" if change == MemberChange.LEAVE else request.path)
    listed = me.campaign.members.exclude(gone=Member.LEFT) if me.is_gm else me.campaign.members.present()
    rows = [(member, _buttons(me, member)) for member in listed.select_related("user")]
    return render(request, "characters/desk/members.html", {"member": me, "rows": rows})


def _save(request: Request, me: Member, change: str) -> None:
    if change not in ("archive", "restore"):
        writes.change_member(me.campaign, request.user, posted_number(request, "member"), change)
    elif me.is_gm:
        set_archived(me.campaign, request.user, archived=change == "archive")
    else:
        raise Http404


def _buttons(me: Member, member: Member) -> list[Button]:
    open_to_me = writes.changes_open(me, member)
    if me.campaign.archived:
        open_to_me = [change for change in open_to_me if change is MemberChange.LEAVE]
    return [button for button in _BUTTONS if button.change in open_to_me]


def close_account(request: Request) -> HttpResponse:
    form = PasswordCheckForm(request.user, post_or_none(request))
    if form.is_valid():
        writes.close_account(request.user)
        auth.logout(request)
        messages.success(request, "Your account is closed.")
        return redirect("home")
    context = {"form": form, "only_gm": _run_alone_by(request.user)}
    return render(request, "account/close.html", context, status=422 if form.errors else 200)


def _run_alone_by(user: User) -> list[Campaign]:
    running = [member.campaign for member in user.memberships.filter(is_gm=True, campaign__archived=False)]
    return [campaign for campaign in running if campaign.members.filter(is_gm=True).count() == 1]
