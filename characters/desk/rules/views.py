"""The preview of a change of rules, and moving approved sheets to the current ones."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import as_gm
from campaigns.rules.pages import outline, shown_rows
from characters.core.access import as_reviewer
from characters.core.ledger import Ledger
from characters.models import State
from characters.review.moving import Moving
from kinroll.web.refusals import Outdated
from kinroll.web.requests import Request
from rulesets.engine.sheet import Audience
from rulesets.engine.words import listed

from . import writes
from .impact import impact


def preview(request: Request, campaign_id: UUID, proposal_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    outdated = ""
    if request.method == "POST":
        try:
            writes.adopt(campaign, proposal_id, request.user, _seen_revision(request))
            messages.success(request, "Saved. Drafts follow the new rules; approved sheets stay until you move them.")
            return redirect("house-rules", campaign_id)
        except Outdated as refusal:
            outdated = str(refusal)
    proposal = campaign.proposals.filter(pk=proposal_id).first()
    if not proposal or campaign.archived:
        return redirect("house-rules", campaign_id)
    rules = proposal.applied_to(campaign.rules)
    characters = campaign.characters.filter(shelved=False).exclude(state=State.ABANDONED).select_related("owner")
    impacts = [impact(character, rules, Audience.GM) for character in characters]
    changed_tables = [rules.tables[key] for key in proposal.change.tables]
    context = {
        "member": member,
        "proposal": proposal,
        "impacts": [row for row in impacts if row.effect],
        "clashes": proposal.clashes_with(campaign.rules),
        "outdated": outdated,
        "tables": [(outline(table), shown_rows(table, rules)) for table in changed_tables],
    }
    return render(request, "characters/desk/preview.html", context, status=409 if outdated else 200)


@require_POST
def move(request: Request, character_id: UUID) -> HttpResponse:
    character = as_reviewer(request, character_id).character
    try:
        writes.move(character, request.user, _seen_revision(request), _shown(request))
        messages.success(request, f"{character} now follows the current rules.")
    except Outdated as refusal:
        messages.error(request, f"Not moved. {refusal}")
    return redirect("review", character_id)


def move_all(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    outdated = ""
    if request.method == "POST":
        try:
            misfits = writes.move_all(campaign, request.user, _seen_revision(request), _shown(request))
            names = listed(str(character) for character in misfits)
            messages.success(request, f"Moved, except for those that do not fit: {names}." if misfits else "Moved.")
            return redirect("desk", campaign_id)
        except Outdated as refusal:
            outdated = str(refusal)
    movings = [Moving.of(Ledger(character)) for character in writes.under_earlier_rules(campaign)]
    context = {"member": member, "impacts": movings, "outdated": outdated}
    return render(request, "characters/desk/move_all.html", context, status=409 if outdated else 200)


def _shown(request: Request) -> list[str] | None:
    """The digests that the page carried, in one field since a campaign may have more than a form has fields."""
    return request.POST["shown"].split() if "shown" in request.POST else None


def _seen_revision(request: Request) -> str:
    return request.POST.get("revision", "")
