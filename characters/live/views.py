"""The live screens, and what their buttons post to."""

from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import as_gm, as_member, unchanged
from campaigns.feed import news
from campaigns.models import Member
from characters.core.access import Visit, as_insider
from characters.models import Character, EventKind
from characters.play import calls
from characters.play.nights import attendees, present_tonight
from characters.play.undoing import Undoing
from characters.play.writes import undo
from kinroll.web.refusals import Refused
from kinroll.web.requests import Request, post_or_none, posted_number, posted_uuid, way_back
from kinroll.web.responses import done, leave_for
from rulesets.engine.rolls import ADVANTAGE, DISADVANTAGE, EDGE, MODIFIER
from rulesets.forms.data import form_data

from . import writes
from .feed import Feed
from .forms import CallForm
from .presses import Press
from .prompts import prompt_after
from .screen import Screen
from .sheet import LiveSheet, is_live

# Enough of the log to hold every entry of the action that was just taken.
JUST_WRITTEN = 4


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
    press = _with_modifier(request, Press.read(request.POST.get("tap", "")))
    typed = form_data(request.POST)
    character = _character_of(member, press)
    unfinished = writes.press_button(member, character, press, typed, posted_uuid(request, "token"))
    if not (unfinished or request.htmx):
        return redirect(back)
    context = {"member": member, "back": back}
    if not unfinished:
        return render(request, "characters/live/parts.html#answer", {**context, "feed": Feed(member, JUST_WRITTEN)})
    prompt = prompt_after(unfinished, press, typed)
    template = "characters/live/parts.html#answer" if request.htmx else "characters/live/asking.html"
    return render(request, template, {**context, "asking": prompt}, status=422 if prompt.is_refusal else 200)


def _with_modifier(request: Request, press: Press) -> Press:
    if not press.takes_modifier:
        return press
    # From here on it is one of the answers, so that a further question does not lose it.
    press = press.model_copy(update={"takes_modifier": False})
    chosen = request.POST.get(MODIFIER)
    if chosen in (ADVANTAGE, DISADVANTAGE):
        return press.answering(EDGE, str(chosen))
    try:
        return press.answering(MODIFIER, int(chosen or 0))
    except ValueError:
        raise BadRequest("The modifier is not a number.") from None


def _character_of(member: Member, press: Press) -> Character | None:
    """The character for which it is pressed. Anyone who may not press it gets 404."""
    if not press.character:
        if not member.is_gm:
            raise Http404
        return None
    character = member.campaign.characters.defer("derived").filter(pk=press.character).first()
    if not (character and Visit(member, character).inside):
        raise Http404
    return character


@require_POST
def take_back(request: Request, campaign_id: UUID) -> HttpResponse:
    """Undo a slip of one's own at once. Whatever reaches further is shown first."""
    member = as_member(request, campaign_id)
    action = posted_uuid(request, "undo")
    back = way_back(request, member.campaign.get_absolute_url())
    undoing = Undoing(member, action)
    if not undoing.named:
        raise Http404
    if undoing.entries and not undoing.is_a_slip:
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
