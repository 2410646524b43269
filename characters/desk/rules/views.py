"""The preview of a change of rules, and moving approved sheets to the current ones."""

import re
from difflib import unified_diff
from itertools import islice
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.db.models import F, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import as_gm
from campaigns.jobs.writes import begin, new_job
from campaigns.models import Job, Member
from campaigns.rules.changes import changed_tables, listed_changes
from campaigns.rules.pages import outline, shown_rows
from characters.core.access import as_reviewer
from characters.core.ledger import Ledger
from characters.models import Character, State
from characters.review.moving import Moving
from common.refusals import Outdated
from common.requests import Request
from rulesets.engine.sheet import Audience

from . import jobs, writes
from .impact import impact

CHARACTERS_A_PAGE = 50
MOST_ROWS_PREVIEWED = 300


def preview(request: Request, campaign_id: UUID, proposal_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    outdated = ""
    if request.method == "POST":
        try:
            writes.put_into_force(campaign, proposal_id, request.user, _seen_revision(request))
            behind = writes.drafts_behind(campaign).count()
            rules_page = reverse("house-rules", args=[campaign_id])
            return _begin(request, new_job(member, "Saving the rules", jobs.follow_new_rules, behind, rules_page))
        except Outdated as refusal:
            outdated = str(refusal)
    proposal = campaign.proposals.filter(pk=proposal_id).first()
    if not proposal or campaign.archived:
        return redirect("house-rules", campaign_id)
    rules = proposal.applied_to(campaign.rules)
    characters = campaign.characters.filter(shelved=False).exclude(state=State.ABANDONED)
    # A change of policy alone touches no sheet.
    page = _page_of(request, characters.none() if rules == campaign.rules else characters)
    impacts = [impact(character, rules, Audience.GM) for character in page]
    context = {
        "member": member,
        "proposal": proposal,
        "page": page,
        "impacts": [row for row in impacts if row.effect],
        "clashes": proposal.clashes_with(campaign.rules),
        "outdated": outdated,
        "lines_changed": _lines_changed(campaign.rules.definition, proposal.change.definition),
        "most_rows": MOST_ROWS_PREVIEWED,
        "changes": listed_changes(campaign, proposal, rules),
        "tables": [
            (outline(table), shown_rows(table, rules, MOST_ROWS_PREVIEWED), differences)
            for table, differences in changed_tables(campaign.rules, proposal, rules)
        ],
    }
    return render(request, "characters/desk/preview.html", context, status=409 if outdated else 200)


def _lines_changed(before: str, after: str) -> list[str]:
    """The lines of a game's file that go and come, each with its sign."""
    if not after:
        return []
    diff = islice(unified_diff(before.split("\n"), after.split("\n"), n=0, lineterm=""), 2, None)
    return [line[:300] for line in diff if line[0] in "+-"][:MOST_ROWS_PREVIEWED]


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
            return _move_them_all(request, member)
        except Outdated as refusal:
            outdated = str(refusal)
    page = _page_of(request, writes.under_earlier_rules(campaign))
    movings = [Moving.of(Ledger(character)) for character in page]
    context = {"member": member, "page": page, "impacts": movings, "outdated": outdated}
    return render(request, "characters/desk/move_all.html", context, status=409 if outdated else 200)


def _move_them_all(request: Request, member: Member) -> HttpResponse:
    seen = _seen_revision(request)
    characters = [[str(sheet.pk), str(sheet)] for sheet in writes.to_move(member.campaign, seen)]
    desk = reverse("desk", args=[member.campaign_id])
    state = {"characters": characters, "seen": seen, "shown": _shown(request), "stayed": []}
    return _begin(request, new_job(member, "Moving the sheets", jobs.move_the_next, len(characters), desk, **state))


def _begin(request: Request, job: Job) -> HttpResponse:
    if not begin(job):
        return redirect(job)
    messages.success(request, job.outcome)
    return redirect(job.link)


def _page_of(request: Request, characters: QuerySet[Character]) -> Page[Character]:
    """Players' characters come first."""
    in_order = characters.select_related("owner").order_by(F("owner").asc(nulls_last=True), "created_at")
    return Paginator(in_order, CHARACTERS_A_PAGE).get_page(request.GET.get("page"))


def _shown(request: Request) -> list[str]:
    """The digests that the page carried."""
    return re.findall(r"[0-9a-f.]+", request.POST.get("shown", ""))[:CHARACTERS_A_PAGE]


def _seen_revision(request: Request) -> str:
    return request.POST.get("revision", "")
