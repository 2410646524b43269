"""What a change of rules does to the characters, before and after it is saved."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from campaigns.access import as_gm
from campaigns.rules.pages import outline, shown_rows
from characters.impact import impact
from characters.models import State
from characters.writes import rules as writes
from kinroll.web.requests import Request
from rulesets.engine.sheet import Audience
from rulesets.engine.words import listed


def preview(request: Request, campaign_id: UUID, proposal_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    if request.method == "POST":
        writes.adopt(campaign, proposal_id, request.user, request.POST.get("revision", ""))
        messages.success(request, "Saved. Drafts follow the new rules; approved sheets stay until you move them.")
    if request.method == "POST" or not (proposal := campaign.proposals.filter(pk=proposal_id).first()):
        return redirect("house-rules", campaign_id)
    rules = proposal.applied_to(campaign.rules)
    characters = campaign.characters.filter(shelved=False).exclude(state=State.ABANDONED).select_related("owner")
    context = {
        "member": member,
        "proposal": proposal,
        "impacts": [effect for one in characters if (effect := impact(one, rules, Audience.GM))],
        "tables": [
            (outline(rules.tables[key]), shown_rows(rules.tables[key], rules)) for key in proposal.change.tables
        ],
    }
    return render(request, "characters/desk/preview.html", context)


def move_all(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    if request.method == "POST":
        stuck = listed(map(str, writes.move_all(campaign, request.user, request.POST.get("revision", ""))))
        messages.success(request, f"Moved, except for those that do not fit: {stuck}." if stuck else "Moved.")
        return redirect("desk", campaign_id)
    behind = campaign.characters.filter(state=State.APPROVED, shelved=False).exclude(revision=campaign.current)
    impacts = [impact(one, campaign.rules, Audience.GM) for one in behind]
    return render(request, "characters/desk/move_all.html", {"member": member, "impacts": impacts})
