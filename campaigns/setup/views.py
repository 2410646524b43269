"""The pages that found a campaign, edit its details, and invite and admit its players."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.discord import send_to_discord
from accounts.limits import spend
from accounts.signup import SignUp
from campaigns.access import as_gm
from campaigns.models import Campaign, Invite
from common.middleware import logs_in
from common.requests import Request, posted_id
from rulesets.engine.inputs import Inputs
from rulesets.engine.rulebook import Rulebook
from rulesets.forms.data import form_data
from rulesets.forms.posted import Posted
from rulesets.gamefiles import EMPTY, MOST_BYTES, Fault, Faulty, read_game
from rulesets.games import OWN_GAME

from . import gallery, questions, writes
from .codes import Code, no_such_code


def new(request: Request) -> HttpResponse:
    form = Posted(Inputs(), form_data(request.POST))
    run_by_them = Campaign.objects.filter(members__user=request.user, members__is_gm=True, members__gone="")
    to_copy = {str(campaign.pk): campaign for campaign in run_by_them.filter(ruleset=OWN_GAME)}
    cards = gallery.cards()
    widgets = form.read(questions.founding(cards, to_copy.values()))
    faults: list[Fault] = []
    all_answered = len(form.changes) == len(widgets)
    if all_answered:
        try:
            rules = _own_rules(request, form.changes["game"], to_copy)
            campaign = writes.found_campaign(request.user, posted_id(request), **form.changes, rules=rules)
            if form.changes["game"] == EMPTY:
                return redirect("edit-sheet", campaign.pk)
            return redirect("house-rules", campaign.pk) if campaign.rules.is_own_game else redirect(campaign)
        except Faulty as faulty:
            faults = faulty.faults
    chosen = form.changes.get("game", request.GET.get("game"))
    context = {"widgets": widgets, "faults": faults, "cards": cards, "chosen": chosen}
    return render(request, "campaigns/setup/new.html", context, status=422 if faults else form.status)


def _own_rules(request: Request, chosen: str, to_copy: dict[str, Campaign]) -> Rulebook | None:
    """The rules of a game that is uploaded or copied."""
    if chosen in to_copy:
        return to_copy[chosen].rules
    if chosen != questions.UPLOAD:
        return None
    file = request.FILES.get("file")
    if not file:
        raise Faulty([Fault("no file was chosen")])
    spend("import", request.user.pk)
    return read_game(file.read(MOST_BYTES + 1)).rulebook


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
            writes.revoke_invite(member.campaign, request.user, request.POST["revoke"].replace("\0", ""))
            messages.success(request, "That link no longer works. Those who already joined stay.")
        else:
            writes.open_invite(member.campaign, request.user)
        return redirect("invite", campaign_id)
    open_invite = member.campaign.invites.filter(revoked_at=None).first()
    code = Code(request, open_invite.get_absolute_url()) if open_invite and not open_invite.has_lapsed else None
    return render(request, "campaigns/setup/invite.html", {"member": member, "invite": open_invite, "code": code})


class SignUpAndJoin(SignUp):
    """The invite's page holds the sign-up form, so that a new player is one form away from the campaign."""

    template_name = "campaigns/setup/join.html"
    invite: Invite | None = None

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "invite": self.invite}

    def get_success_url(self) -> str:
        assert self.invite
        return self.invite.campaign.get_absolute_url()

    def post(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        response: HttpResponse = super().post(request, *args, **kwargs)
        if self.invite and request.user.is_authenticated:
            writes.join(self.invite, request.user)
        return response


@logs_in
@login_not_required
def join(request: Request, code: str) -> HttpResponse:
    invite = Invite.objects.select_related("campaign__owner").filter(code=code).first()
    if not invite:
        return no_such_code(
            request, "No such invite", "Check that the whole link was copied, or ask your GM for it.", 404
        )
    logged_in = bool(request.user.is_authenticated)
    if logged_in and invite.campaign.members.present().filter(user=request.user).exists():
        return redirect(invite.campaign)
    if invite.revoked_at:
        return no_such_code(request, "This invite was revoked", "Ask your GM for a new link.", 410)
    if invite.has_lapsed:
        return no_such_code(request, "This invite has lapsed", "Ask your GM for a new link.", 410)
    if invite.campaign.archived:
        return no_such_code(request, "This campaign is archived", "Nobody can join it until a GM restores it.", 410)
    if not logged_in and settings.DISCORD_LOGIN and "with_discord" in request.POST:
        return send_to_discord(request, invite.get_absolute_url(), invited=True)
    if not logged_in:
        response: HttpResponse = SignUpAndJoin.as_view(invite=invite)(request)
        return response
    if request.method == "POST":
        writes.join(invite, request.user)
        return redirect(invite.campaign)
    return render(request, "campaigns/setup/join.html", {"invite": invite})
