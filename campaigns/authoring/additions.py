"""The page on which a GM adds a score, a tracker, a text or a roll to any game."""

from dataclasses import replace
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render

from campaigns.access import as_gm
from campaigns.models import Unplayable
from campaigns.rules.pages import described, in_words
from campaigns.rules.writes import propose
from common.requests import Request

from .addition_form import FIELDS, AdditionForm


def additions(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    by_key = {addition.key: addition for addition in campaign.rules.additions}
    existing = by_key.get(request.GET.get("edit", ""))
    if existing and "remove" in request.POST:
        removal = replace(existing, removed=True)
        return redirect(propose(campaign, request.user, f"{existing.label} removed.", additions=[removal]))

    kind = existing.kind if existing else request.GET.get("kind", "")
    kind = kind if kind in FIELDS else "score"
    form = AdditionForm(campaign, kind, existing, request.POST or None)
    if form.is_valid():
        addition = form.addition
        summary = f"{addition.label} {'is now' if existing else 'added, as'} {in_words(addition)}."
        try:
            return redirect(propose(campaign, request.user, summary, additions=[addition]))
        except Unplayable as unplayable:
            form.add_error(None, str(unplayable))
    context = {
        "member": member,
        "form": form,
        "kind": kind,
        "kinds": list(FIELDS),
        "existing": existing,
        "additions": described(campaign.rules.additions),
    }
    return render(request, "campaigns/authoring/additions.html", context, status=422 if form.errors else 200)
