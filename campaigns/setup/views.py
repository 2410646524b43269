"""The pages that found a campaign, edit its details, and invite and admit its players."""

from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

import segno
from allauth.account.views import SignupView
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpResponse
from django.shortcuts import redirect, render

from campaigns.access import as_gm
from campaigns.models import Invite
from kinroll.web.requests import Request, posted_id, public_url
from rulesets.engine.inputs import Inputs
from rulesets.forms.data import form_data
from rulesets.forms.posted import Posted

from . import questions, writes


def new(request: Request) -> HttpResponse:
    form = Posted(Inputs(), form_data(request.POST))
    widgets = form.read(questions.founding())
    all_answered = len(form.changes) == len(widgets)
    if all_answered:
        campaign = writes.found_campaign(request.user, posted_id(request), **form.changes)
        return redirect(campaign)
    return render(request, "campaigns/setup/new.html", {"widgets": widgets}, status=form.status)


def details(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    form = Posted(questions.stored_details(member.campaign))
    if request.method == "POST":
        form = writes.save_details(member.campaign, request.user, form_data(request.POST))
        if not form.errors:
            messages.success(request, "Saved.")
            return redirect(member.campaign)
    context = {"member": member, "widgets": form.read(questions.DETAILS)}
    return render(request, "campaigns/setup/details.html", context, status=form.status)


def invite(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    if request.method == "POST":
        if "revoke" in request.POST:
            # PostgreSQL refuses a query that holds a NUL.
            code = request.POST["revoke"].replace("\0", "")
            writes.revoke_invite(member.campaign, request.user, code)
            messages.success(request, "That link no longer works. Those who already joined stay.")
        else:
            writes.open_invite(member.campaign, request.user)
        return redirect("invite", campaign_id)
    open_invite = member.campaign.invites.filter(revoked_at=None).first()
    context: dict[str, Any] = {"member": member, "invite": open_invite}
    if open_invite:
        link = public_url(request, open_invite.get_absolute_url())
        context["link"] = link
        context["qr"] = segno.make_qr(link).svg_data_uri(scale=5, light="white")
        context["local"] = _works_only_on_this_computer(link)
    return render(request, "campaigns/setup/invite.html", context)


def _works_only_on_this_computer(link: str) -> bool:
    host = urlsplit(link).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


class SignUpAndJoin(SignupView):  # type: ignore[misc]
    """The invite's page holds the sign-up form, so that a new player is one form away from the campaign."""

    template_name = "campaigns/setup/join.html"
    invite: Invite | None = None

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "invite": self.invite}

    def get_success_url(self) -> str:
        assert self.invite
        return self.invite.campaign.get_absolute_url()

    def form_valid(self, form: Any) -> HttpResponse:
        response: HttpResponse = super().form_valid(form)
        if self.invite and self.request.user.is_authenticated:
            writes.join(self.invite, self.request.user)
        return response


@login_not_required
def join(request: Request, code: str) -> HttpResponse:
    invite = Invite.objects.select_related("campaign__owner").filter(code=code).first()
    if not invite:
        return render(request, "campaigns/setup/no_invite.html", {"revoked": False}, status=404)
    logged_in = bool(request.user.is_authenticated)
    if logged_in and invite.campaign.members.present().filter(user=request.user).exists():
        return redirect(invite.campaign)
    if invite.revoked_at or invite.campaign.archived:
        return render(request, "campaigns/setup/no_invite.html", {"revoked": True}, status=410)
    if not logged_in:
        response: HttpResponse = SignUpAndJoin.as_view(invite=invite)(request)
        return response
    if request.method == "POST":
        writes.join(invite, request.user)
        return redirect(invite.campaign)
    return render(request, "campaigns/setup/join.html", {"invite": invite})
