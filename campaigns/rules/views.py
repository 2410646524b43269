"""The House rules page, and the odds under those rules."""

from typing import Any
from uuid import UUID

from django.core.cache import cache
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns.access import as_gm, as_member
from campaigns.models import Campaign, Member, Unplayable
from common.requests import Request, posted_uuid
from rulesets.engine.outlooks import sampling
from rulesets.forms.data import form_data
from rulesets.forms.posted import Posted

from . import questions, writes
from .pages import described, outline

MOST_REVISIONS_SHOWN = 100
ODDS_KEPT_SECONDS = 30 * 24 * 60 * 60


def house_rules(request: Request, campaign_id: UUID) -> HttpResponse:
    if request.method != "POST":
        member = as_member(request, campaign_id)
        return _house_rules_page(request, member, Posted(questions.stored_house_rules(member.campaign)))
    member = as_gm(request, campaign_id)
    data = form_data(request.POST)
    try:
        form, proposal = writes.propose_settings(member.campaign, request.user, data)
    except Unplayable as unplayable:
        form = Posted(questions.stored_house_rules(member.campaign), data)
        return _house_rules_page(request, member, form, fault=str(unplayable))
    if form.errors:
        return _house_rules_page(request, member, form)
    return redirect(proposal or request.path)


def _house_rules_page(request: Request, member: Member, form: Posted, fault: str = "") -> HttpResponse:
    campaign = member.campaign
    context: dict[str, Any] = {
        "member": member,
        "widgets": form.read(questions.house_rules(campaign)),
        "fault": fault,
        "tables": [outline(table) for table in campaign.rules.tables.values() if member.is_gm or not table.secret],
        "additions": described(campaign.rules.additions),
        "history": campaign.revisions.select_related("author")[:MOST_REVISIONS_SHOWN],
    }
    if member.is_gm and member.may_write:
        context["updates"] = [outline(table) for table in writes.updated_tables(campaign)]
        context["is_corrected"] = bool(writes.newer_file(campaign))
        context["roll_tables"] = campaign.roll_tables.only("campaign", "title")
        context["others"] = _others_run_by(member)
    return render(request, "campaigns/rules/rules.html", context, status=422 if fault else form.status)


def _others_run_by(member: Member) -> QuerySet[Campaign]:
    """The other campaigns of the same game in which this user is a GM."""
    campaigns = Campaign.objects.filter(members__user=member.user_id, members__is_gm=True, members__gone="")
    return campaigns.filter(ruleset=member.campaign.ruleset_id).exclude(pk=member.campaign_id)


@require_POST
def adopt_updates(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    proposal = writes.propose_updates(member.campaign, request.user)
    return redirect(proposal)


@require_POST
def copy_rules(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    source = get_object_or_404(_others_run_by(member), pk=posted_uuid(request, "source"))
    proposal = writes.propose_copy(member.campaign, request.user, source)
    return redirect(proposal)


def odds(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    key = f"odds:{campaign.current.rulebook_id}:{campaign.game.edition}"
    charts = cache.get(key)
    if charts is None:
        spend("odds", request.user.pk)
        charts = sampling.odds(campaign.game, campaign.rules)
        cache.set(key, charts, timeout=ODDS_KEPT_SECONDS)
    context = {"member": member, "charts": charts, "sample": sampling.SAMPLE}
    return render(request, "campaigns/rules/odds.html", context)
