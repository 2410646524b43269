"""The live screens, and what their buttons post to."""

from dataclasses import replace
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import as_gm, as_member, unchanged
from campaigns.feed import news
from characters.core.access import Visit, as_insider
from characters.models import EventKind
from characters.play import calls
from characters.play.holders import NotTheirs
from characters.play.nights import attendees, present_tonight
from characters.play.running import Done
from characters.play.undoing import plan_undo
from characters.play.writes import perform, undo
from common.refusals import Refused
from common.requests import Request, post_or_none, posted_number, posted_uuid, way_back
from common.responses import done, leave_for
from rulesets.engine.rolls import ADVANTAGE, DISADVANTAGE, EDGE, MODIFIER
from rulesets.engine.taps import Tap
from rulesets.forms.data import form_data

from . import writes
from .feed import just_done
from .forms import CallForm
from .prompts import prompt_after
from .screen import Screen
from .sheet import LiveSheet, is_live


def poll_sheet(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    if unchanged(request, visit.member):
        return HttpResponse(status=204)
    if not is_live(visit):
        return leave_for(request, visit.character.get_absolute_url())
    _mark_play_read(visit)
    return render(request, "characters/live/sheet.html", {**visit.context, "live": LiveSheet(visit)})


def _mark_play_read(visit: Visit) -> None:
    """The live sheet shows what others did in play, so that is no longer news. A comment or verdict still is."""
    unread = list(news.unread(visit.member).filter(character=visit.character))
    if all(item.act == EventKind.PLAY for item in unread):
        news.mark_read(visit.member, unread)


def screen(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    if unchanged(request, member):
        return HttpResponse(status=204)
    template = "characters/live/screen.html#poll" if request.htmx else "characters/live/screen.html"
    return render(request, template, {"member": member, "live": Screen(member)})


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
            result = calls.answer_call(member, holder_id, posted.call)
        else:
            data = {**form_data(request.POST), **posted.answers}
            result = perform(member, holder_id, posted.action, data, token, use_defaults=bool(posted.answers))
    except NotTheirs:
        raise Http404 from None
    context = {"member": member, "back": back}
    if isinstance(result, Done):
        if not request.htmx:
            return redirect(back)
        return render(
            request, "characters/live/parts.html#answer", {**context, "item": just_done(member, result.entries)}
        )
    prompt = prompt_after(member, result, posted)
    template = "characters/live/parts.html#answer" if request.htmx else "characters/live/asking.html"
    return render(request, template, {**context, "asking": prompt}, status=422 if prompt.is_refusal else 200)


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
            return redirect(back)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"member": member, "form": form}
    return render(request, "characters/live/call.html", context, status=422 if form.is_bound else 200)
