"""The live screens, and what their buttons post to."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import as_gm, as_member
from characters.core.access import as_insider
from characters.play import calls
from characters.play.buttons import with_next
from characters.play.holders import NotTheirs
from characters.play.nights import attendees, present_tonight
from characters.play.results import answer_with
from characters.play.running import Done
from characters.play.undoing import plan_undo
from characters.play.writes import perform, undo
from common.refusals import Refused
from common.requests import Request, post_or_none, posted_number, posted_uuid, way_back
from common.responses import done, leave_for, not_saved
from rulesets.engine.rolls import ADVANTAGE, DISADVANTAGE, EDGE, MODIFIER
from rulesets.engine.taps import Tap
from rulesets.forms.data import form_data

from . import writes
from .forms import CallForm
from .prompts import prompt_after
from .regions import LiveScreen
from .screen import Screen
from .sheet import LiveSheet, is_live


def poll_sheet(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    back = visit.character.get_absolute_url()
    if not is_live(visit):
        return leave_for(request, back)
    return _changed_regions(request, LiveSheet(visit), {**visit.context, "back": back})


def screen(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    live = Screen(member)
    context = {"member": member, "back": request.path}
    if request.htmx:
        return _changed_regions(request, live, context)
    return render(request, "characters/live/screen.html", {**context, "live": live})


def _changed_regions(request: Request, live: LiveScreen, context: dict[str, Any]) -> HttpResponse:
    """The page names the regions that it shows, each with the version that it has."""
    templates = live.changed(request.GET.dict())
    if not templates:
        return HttpResponse(status=204)
    return render(request, "characters/live/regions.html", {**context, "live": live, "templates": templates})


@require_POST
def tap(request: Request, campaign_id: UUID) -> HttpResponse:
    """Do what a button says. The answer is its result, or else its next question."""
    member = as_member(request, campaign_id)
    back = way_back(request, member.campaign.get_absolute_url())
    posted = _posted_tap(request)
    token = posted_uuid(request, "token")
    holder_id = posted.holder or campaign_id
    try:
        if posted.call:
            result = calls.answer_call(member, holder_id, posted.call, posted.answers)
        else:
            data = {**form_data(request.POST), **posted.answers}
            result = perform(
                member, holder_id, posted.action, data, token, sent_by="button" if posted.answers else "page"
            )
    except NotTheirs:
        raise Http404 from None
    if isinstance(result, Done):
        return answer_with(request, member, result, back)
    prompt = prompt_after(member, result, posted)
    if prompt.link:
        return redirect(with_next(prompt.link, back))
    if prompt.is_refusal and request.htmx:
        return not_saved(request, prompt.text, 422)
    template = "characters/live/results.html#asked" if request.htmx else "characters/live/asking.html"
    context = {"member": member, "back": back, "prompt": prompt}
    return render(request, template, context, status=422 if prompt.is_refusal else 200)


def _posted_tap(request: Request) -> Tap:
    try:
        posted = Tap.from_text(request.POST.get("tap", ""))
    except ValueError:
        raise BadRequest("The form has no tap.") from None
    if not posted.takes_modifier:
        return posted
    # From here on it is one of the answers, so that a further question does not lose it.
    posted = replace(posted, takes_modifier=False)
    chosen = request.POST.get(MODIFIER)
    if chosen in (ADVANTAGE, DISADVANTAGE):
        return posted.answering(EDGE, str(chosen))
    try:
        return posted.answering(MODIFIER, int(chosen or 0))
    except ValueError:
        raise BadRequest("The modifier is not a number.") from None


@require_POST
def take_back(request: Request, campaign_id: UUID) -> HttpResponse:
    """Undo a slip of one's own at once. Whatever reaches further is shown first."""
    member = as_member(request, campaign_id)
    action = posted_uuid(request, "undo")
    back = way_back(request, member.campaign.get_absolute_url())
    plan = plan_undo(member, action)
    if not plan.named:
        raise Http404
    if plan.entries and not plan.is_a_slip_of(member):
        return leave_for(request, reverse("undo", args=[campaign_id, action], query={"next": back}))
    undo(member, action)
    return done(request, back)


@require_POST
def pin(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    is_pinned = "pin" in request.POST
    writes.set_pin(visit.member, character_id, request.POST.get("pin" if is_pinned else "unpin", ""), is_pinned)
    return done(request, visit.character.get_absolute_url())


@require_POST
def kept_dice(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if "forget" in request.POST:
        writes.forget_dice(member, posted_number(request, "forget"))
    else:
        secret = request.POST.get("q.secret") == "True"
        writes.keep_dice(member, request.POST.get("q.dice", ""), request.POST.get("q.why", ""), secret=secret)
    return done(request, member.campaign.get_absolute_url())


def call(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    back = reverse("screen", args=[campaign_id])
    if "close" in request.POST:
        calls.close_call(member, posted_uuid(request, "close"))
        return done(request, back)
    ticked = [str(character.pk) for character in present_tonight(member.campaign)]
    characters = list(attendees(member.campaign))
    form = CallForm(characters, post_or_none(request), initial={"characters": ticked})
    if form.is_valid():
        answers = form.cleaned_data
        try:
            calls.call_for_roll(
                member,
                answers["characters"],
                answers["token"],
                roll=answers.get("roll", ""),
                modifier=answers["modifier"] or 0,
                dice=answers["dice"],
            )
            return done(request, back)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"member": member, "form": form, "back": back}
    return render(request, "characters/live/call.html", context, status=422 if form.is_bound else 200)
