from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

from allauth.account.views import SignupView
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpResponse
from django.shortcuts import redirect, render

from campaigns import writes
from campaigns.access import as_gm
from campaigns.models import Invite
from kinroll.web.requests import Request, public_url


def invite(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    if request.method == "POST":
        if "revoke" in request.POST:
            writes.revoke_invite(member.campaign, request.user, request.POST["revoke"].replace("\0", ""))
            messages.success(request, "That link no longer works. Those who already joined stay.")
        else:
            writes.open_invite(member.campaign, request.user)
        return redirect("invite", campaign_id)
    live = member.campaign.invites.filter(revoked_at=None).first()
    context: dict[str, Any] = {"member": member, "invite": live}
    if live:
        import segno

        link = public_url(request, live.get_absolute_url())
        context |= {
            "link": link,
            "qr": segno.make_qr(link).svg_data_uri(scale=5, light="white"),
            "local": _only_here(link),
        }
    return render(request, "campaigns/invite.html", context)


def _only_here(link: str) -> bool:
    host = urlsplit(link).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return f".{host}".endswith(".localhost")


class SignUpAndJoin(SignupView):  # type: ignore[misc]
    """The invite's page holds the sign-up form, so that a new player is one form away from the campaign."""

    template_name = "campaigns/join.html"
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
    found = Invite.objects.select_related("campaign__owner").filter(code=code).first()
    signed_in = bool(request.user.is_authenticated)
    if found and signed_in and found.campaign.members.present().filter(user=request.user).exists():
        return redirect(found.campaign)
    if not found or found.revoked_at or found.campaign.archived:
        return render(request, "campaigns/no_invite.html", {"revoked": bool(found)}, status=410 if found else 404)
    if not signed_in:
        response: HttpResponse = SignUpAndJoin.as_view(invite=found)(request)
        return response
    if request.method == "POST":
        writes.join(found, request.user)
        return redirect(found.campaign)
    return render(request, "campaigns/join.html", {"invite": found})
