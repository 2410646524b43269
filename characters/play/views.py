"""An action's form, the logs of a character and of the party, and undoing."""

from typing import Any
from uuid import UUID, uuid4

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import as_gm, as_member
from campaigns.models import Member
from characters.core.access import as_insider
from characters.models import Status
from common.refusals import Outdated, Refused
from common.requests import Request, posted_id, posted_number, posted_uuid, way_back
from common.responses import done
from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import actions_of
from rulesets.forms.data import FormData, form_data

from . import calls, log, nights, writes
from .holders import holder_for, holder_or_404
from .lines import write_line
from .log_filter import ENTRIES_A_PAGE, LogFilter
from .pages import ActionPage
from .results import answer_with
from .running import ActionForm, Done, Needs, Refusal, Run
from .undoing import plan_undo


def act(request: Request, character_id: UUID, key: str) -> HttpResponse:
    visit = as_insider(request, character_id)
    if key not in actions_of(visit.character.game):
        raise Http404
    back = way_back(request, visit.character.get_absolute_url())
    context = {**visit.context, "frame": "characters/core/base.html", "back": back}
    return show_or_perform(request, visit.member, character_id, key, context)


def act_for_party(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    if key not in actions_of(member.campaign.game, Kind.PARTY):
        raise Http404
    back = way_back(request, reverse("log", args=[campaign_id]))
    context = {"member": member, "frame": "campaigns/base.html", "back": back}
    return show_or_perform(request, member, campaign_id, key, context)


def act_for_other(request: Request, campaign_id: UUID, holder_id: UUID, key: str) -> HttpResponse:
    """For a foe or a companion."""
    member = as_member(request, campaign_id)
    holder = holder_or_404(member, holder_id)
    if holder.kind not in (Kind.FOE, Kind.COMPANION) or key not in actions_of(member.campaign.game, Kind(holder.kind)):
        raise Http404
    home = holder.owner.get_absolute_url() if holder.owner else reverse("screen", args=[campaign_id])
    context = {"member": member, "frame": "campaigns/base.html", "back": way_back(request, home)}
    return show_or_perform(request, member, holder_id, key, context)


def show_or_perform(
    request: Request, member: Member, holder_id: UUID, key: str, context: dict[str, Any], run_as: type[Run] = Run
) -> HttpResponse:
    """Perform an action, or show its form: fresh, as a preview, or with what it still needs."""
    data = form_data(request.POST) if request.method == "POST" else _answers_in(request.GET)
    form = ActionForm(data)
    quiet = request.method != "POST" or request.POST.get("action") == "preview"
    refusal = None
    if not quiet:
        if request.POST.get("call"):
            result = calls.answer_call(member, holder_id, posted_uuid(request, "call"), data, sent_by="page")
        else:
            token = posted_uuid(request, "token")
            result = writes.perform(member, holder_id, key, data, token, sent_by="page", run_as=run_as)
        if isinstance(result, Done):
            return answer_with(request, member, result, context["back"])
        form.dice_errors = result.dice_faults if isinstance(result, Needs) else {}
        refusal = result if isinstance(result, Refusal) else None
    run = run_as(member, holder_for(member, holder_id), form)
    action = run.open_action(key)
    is_preview = request.htmx and request.method == "POST" and quiet
    if not action and is_preview:
        # It may have been overtaken by its own form, whose action is then closed.
        return HttpResponse(status=204)
    if not action and request.htmx:
        raise Refused("That is no longer open to this character.")
    if not action:
        return redirect(context["back"])
    without_dice = run.attempt(action)
    sent = request.POST or request.GET
    context["screen"] = ActionPage(run, action, refusal or without_dice, quiet, sent.getlist("given"))
    context["call"] = sent.get("call")
    context["token"] = request.POST.get("token") or uuid4()
    template = "characters/play/act.html#form" if is_preview else "characters/play/act.html"
    if request.htmx:
        context["frame"] = "common/drawer.html"
    return render(request, template, context, status=200 if quiet else 422)


def _answers_in(query: QueryDict) -> FormData:
    """Those that a link fills in, such as which thing is meant."""
    filled = query.copy()
    filled.update({f"seen.{name.removeprefix('q.')}": "" for name in query if name.startswith("q.")})
    return form_data(filled)


def character_log(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    page = Paginator(log.readable_of(visit), ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    context = {**visit.context, "page": page, "nights": log.by_night(visit.member, page)}
    return render(request, "characters/play/character_log.html", context)


def party_log(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    campaign = member.campaign
    chosen = LogFilter(member, request.GET)
    shown = log.by_night(member, chosen.entries, with_latest=not (chosen.narrows or "before" in request.GET))
    context: dict[str, Any] = {"member": member, "filter": chosen, "nights": shown}
    if member.is_gm and member.may_write:
        context["actions"] = [action for action in actions_of(campaign.game, Kind.PARTY).values() if action.listed]
        requests = campaign.entries.filter(status=Status.WAITING, part=0).values_list("action", flat=True)
        context["waiting"] = log.shown(member, log.readable(member).filter(action__in=list(requests.order_by())))
        tonight = campaign.nights.first()
        context["tonight"] = tonight
        context["may_cancel"] = tonight and nights.may_be_cancelled(tonight)
        context["expected"] = nights.expected(campaign, tonight)
    return render(request, "characters/play/log.html", context)


@require_POST
def night(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    present = request.POST.getlist("present")
    if "correct" in request.POST:
        nights.mark_present(member, present, posted_id(request))
    elif "cancel" in request.POST:
        nights.cancel_night(member, posted_number(request, "cancel"))
    else:
        nights.open_night(member, present, posted_id(request))
    return done(request, reverse("log", args=[campaign_id]))


def line(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    back = way_back(request, reverse("log", args=[campaign_id]))
    if request.method != "POST":
        return render(request, "characters/play/line.html", {"member": member, "back": back})
    write_line(member, request.POST.get("text", ""), posted_id(request), secret="secret" in request.POST)
    return done(request, back)


@require_POST
def entry(request: Request, campaign_id: UUID) -> HttpResponse:
    approve = "approve" in request.POST
    writes.decide(as_gm(request, campaign_id), posted_uuid(request, "approve" if approve else "decline"), approve)
    return redirect(way_back(request, reverse("log", args=[campaign_id])))


def undo(request: Request, campaign_id: UUID, action: UUID) -> HttpResponse:
    """Show all that undoing an action would do, and then do just that."""
    member = as_member(request, campaign_id)
    back = way_back(request, reverse("log", args=[campaign_id]))
    outdated = ""
    if request.method == "POST":
        try:
            writes.undo(member, action, request.POST.get("seen", ""))
            return redirect(back)
        except Outdated as refusal:
            outdated = str(refusal)
    plan = plan_undo(member, action)
    if not plan.named:
        raise Http404
    if not plan.entries:
        return redirect(back)
    context = {"member": member, "plan": plan, "back": back, "outdated": outdated}
    return render(request, "characters/play/undo.html", context, status=409 if outdated else 200)
