"""The year's page, a character's part in its turning, and undoing that."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaigns.access import as_gm, as_member, unchanged
from characters.core.access import as_insider
from characters.play.views import show_or_perform
from common.refusals import Outdated
from common.requests import Request

from . import turning
from .forms import YearForm
from .pages import YearPage
from .year import YearRun


def year(request: Request, campaign_id: UUID) -> HttpResponse:
    if request.method == "POST":
        return _change(request, campaign_id)
    member = as_member(request, campaign_id)
    if unchanged(request, member):
        return HttpResponse(status=204)
    context = {"member": member, "shown": YearPage(member), "form": YearForm(initial={"year": member.campaign.year})}
    return render(request, "characters/family/year.html" + "#poll" * bool(request.htmx), context)


def _change(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    form = YearForm(request.POST)
    if not form.is_valid():
        context = {"member": member, "shown": YearPage(member), "form": form}
        return render(request, "characters/family/year.html", context, status=422)
    changes = {"open": turning.open_turning, "close": turning.close_turning}
    changes.get(request.POST.get("change", ""), turning.set_year)(member, form.cleaned_data["year"])
    return redirect("year", campaign_id)


def task(request: Request, character_id: UUID, key: str) -> HttpResponse:
    visit = as_insider(request, character_id)
    if visit.character.hidden or key not in [action.key for action in visit.character.game.generations.year]:
        raise Http404
    back = reverse("year", args=[visit.member.campaign_id])
    context = {**visit.context, "frame": "characters/core/base.html", "back": back}
    return show_or_perform(request, visit.member, character_id, key, context, run_as=YearRun)


def undo_year(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    outdated = ""
    if request.method == "POST":
        try:
            turning.undo_turning(member, request.POST.get("seen", ""))
            return redirect("year", campaign_id)
        except Outdated as refusal:
            outdated = str(refusal)
    latest = turning.latest_turning(member.campaign)
    if not latest:
        return redirect("year", campaign_id)
    context = {"member": member, "plan": turning.plan_unturning(member, latest), "outdated": outdated}
    return render(request, "characters/family/undo.html", context, status=409 if outdated else 200)
