from uuid import UUID

from django.contrib import auth, messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from accounts.forms import PasswordCheckForm
from campaigns.access import as_member
from campaigns.models import Member
from campaigns.setup.writes import set_archived
from characters.writes import members as writes
from kinroll.web.requests import Request, posted_number

# Each change's button, and what is asked before it.
BUTTONS = {
    "promote": ("Make co-GM", "They will see every secret. Go on?"),
    "demote": ("Make a player", ""),
    "hand_over": ("Hand the campaign over", "They become its owner, and you a co-GM. Go on?"),
    "remove": ("Remove", "Their characters leave the party. They can still read them. Go on?"),
    "readmit": ("Let back in", ""),
    "leave": ("Leave this campaign", "Your characters leave the party. You can still read them. Go on?"),
}


def members(request: Request, campaign_id: UUID) -> HttpResponse:
    me = as_member(request, campaign_id)
    campaign, change = me.campaign, request.POST.get("change", "")
    if change in ("archive", "restore"):
        if not me.is_gm:
            raise Http404
        set_archived(campaign, request.user, change == "archive")
    elif change:
        writes.change_member(campaign, request.user, posted_number(request, "member"), change)
    if change:
        return redirect("home" if change == "leave" else request.path)
    shown = campaign.members.filter(gone__in=["", Member.REMOVED] if me.is_gm else [""]).select_related("user")
    rows = [(one, [(key, *BUTTONS[key]) for key in writes.changes_open(me, one, campaign)]) for one in shown]
    return render(request, "characters/desk/members.html", {"member": me, "rows": rows})


def close_account(request: Request) -> HttpResponse:
    user = request.user
    form = PasswordCheckForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        writes.close_account(user)
        auth.logout(request)
        messages.success(request, "Your account is closed.")
        return redirect("home")
    run = [member.campaign for member in user.memberships.filter(is_gm=True, campaign__archived=False)]
    only_gm = [campaign for campaign in run if campaign.members.filter(is_gm=True).count() == 1]
    return render(request, "account/close.html", {"form": form, "only_gm": only_gm}, status=422 if form.errors else 200)
