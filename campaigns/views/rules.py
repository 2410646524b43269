from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns import questions, revisions
from campaigns.access import as_gm, as_member
from campaigns.models import Campaign, Member
from campaigns.table_view import outline
from kinroll.web.requests import Request, posted_id
from rulesets.forms.posted import Posted


def _others_run_by(member: Member) -> QuerySet[Campaign]:
    run = Campaign.objects.filter(members__user=member.user_id, members__is_gm=True, members__gone="")
    return run.filter(ruleset=member.campaign.ruleset_id).exclude(pk=member.campaign_id)


def house_rules(request: Request, campaign_id: UUID) -> HttpResponse:
    member = (as_gm if request.method == "POST" else as_member)(request, campaign_id)
    campaign, fault = member.campaign, ""
    form = Posted(questions.stored(campaign), request.POST)
    if request.method == "POST":
        try:
            form, proposal = revisions.propose_settings(campaign, request.user, request.POST)
        except revisions.Unplayable as unplayable:
            fault = str(unplayable)
        else:
            if not form.errors:
                return redirect(proposal or request.path)
    context = {
        "member": member,
        "widgets": form.read(questions.house_rules(campaign)),
        "fault": fault,
        "tables": [outline(table) for table in campaign.rules.tables.values() if member.is_gm or not table.secret],
        "updates": member.is_gm and [outline(table) for table in revisions.updated_tables(campaign)],
        "others": member.is_gm and _others_run_by(member),
        "history": campaign.revisions.select_related("author")[:100],
    }
    return render(request, "campaigns/rules.html", context, status=422 if fault else form.status)


@require_POST
def adopt_updates(request: Request, campaign_id: UUID) -> HttpResponse:
    return redirect(revisions.propose_updates(as_gm(request, campaign_id).campaign, request.user))


@require_POST
def copy_rules(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    source = get_object_or_404(_others_run_by(member), pk=posted_id(request, "source"))
    return redirect(revisions.propose_copy(member.campaign, request.user, source))
