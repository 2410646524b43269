from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from campaigns import questions, writes
from campaigns.access import as_gm
from kinroll.web.requests import Request, posted_id
from rulesets.engine.inputs import Inputs
from rulesets.forms.posted import Posted


def new(request: Request) -> HttpResponse:
    form = Posted(Inputs(), request.POST)
    widgets = form.read(questions.founding())
    if not form.errors and len(form.changes) == len(widgets):
        campaign = writes.found_campaign(request.user, posted_id(request), **form.changes)
        return redirect(campaign)
    return render(request, "campaigns/new.html", {"widgets": widgets}, status=form.status)


def details(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    form = Posted(questions.stored(member.campaign))
    if request.method == "POST":
        form = writes.save_details(member.campaign, request.user, request.POST)
        if not form.errors:
            messages.success(request, "Saved.")
            return redirect(member.campaign)
    context = {"member": member, "widgets": form.read(questions.DETAILS)}
    return render(request, "campaigns/details.html", context, status=form.status)
