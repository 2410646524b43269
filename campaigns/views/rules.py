from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.http import Request
from campaigns import questions, revisions
from campaigns.access import as_gm, as_member
from campaigns.models import Member
from campaigns.table_form import table_form
from campaigns.table_view import outline, rows_of
from rulesets.engine.rulebook import Table
from rulesets.posted import Posted

SAVED = "Saved. Drafts follow the new rules; approved sheets stay as they are."


def house_rules(request: Request, campaign_id: UUID) -> HttpResponse:
    member = (as_gm if request.method == "POST" else as_member)(request, campaign_id)
    campaign, fault = member.campaign, ""
    form = Posted(questions.stored(campaign), request.POST)
    if request.method == "POST":
        try:
            form = revisions.save_house_rules(campaign, request.user, request.POST)
        except revisions.Unplayable as unplayable:
            fault = str(unplayable)
        if not (form.errors or fault):
            messages.success(request, SAVED)
            return redirect("house-rules", campaign_id)
    context = {
        "member": member,
        "widgets": form.read(questions.house_rules(campaign)),
        "fault": fault,
        "tables": [outline(table) for table in campaign.rules.tables.values() if member.is_gm or not table.secret],
        "updates": member.is_gm and [outline(table) for table in revisions.updated_tables(campaign)],
    }
    return render(request, "campaigns/rules.html", context, status=422 if fault else form.status)


@require_POST
def adopt_updates(request: Request, campaign_id: UUID) -> HttpResponse:
    revisions.adopt_updates(as_gm(request, campaign_id).campaign, request.user)
    messages.success(request, SAVED)
    return redirect("house-rules", campaign_id)


def _table(member: Member, key: str) -> Table:
    found = member.campaign.rules.tables.get(key)
    if not found or (found.secret and not member.is_gm):
        raise Http404
    return found


def table(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_member(request, campaign_id)
    found = _table(member, key)
    context = {"member": member, "table": outline(found), "rows": rows_of(found, member.campaign.rules)}
    return render(request, "campaigns/table.html", context)


def edit_table(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    found = _table(member, key)
    if not found.secret:
        raise Http404
    form = table_form(found, member.campaign.rules, request.POST or None)
    seen, fault, status = request.POST.get("seen", revisions.table_digest(found)), "", 422 if form.is_bound else 200
    if form.is_valid():
        try:
            revisions.save_table(member.campaign, request.user, form.edited, seen)
        except revisions.TableChanged as clash:
            seen, fault, status = revisions.table_digest(found), str(clash), 409
        except revisions.Unplayable as unplayable:
            fault = str(unplayable)
        else:
            messages.success(request, "Saved.")
            return redirect("table", campaign_id, key)
    context = {"member": member, "table": outline(found), "form": form, "seen": seen, "fault": fault}
    return render(request, "campaigns/edit_table.html", context, status=status)
