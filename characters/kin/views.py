"""A character's Ties page, and the suggestion for the whole party."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string

from accounts.limits import spend
from campaigns.access import as_member, unchanged
from characters.core.access import Visit, as_insider
from characters.core.roster import Roster
from characters.models import Character, EventKind
from common.requests import Request, posted_id, posted_uuid, way_back
from rulesets.engine.kinship import MOST_SUGGESTED

from . import writes
from .pages import panel
from .ties import PartyTies

MOST_OFFERS = 5 * MOST_SUGGESTED


def ties(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    if not visit.character.game.kinship or visit.member.gone:
        raise Http404
    if request.method == "POST":
        pulse = visit.member.campaign.pulse
        _change_tie(request, visit)
        _say_what_came_of_it(request, visit.character, pulse)
        return redirect(way_back(request, request.path))
    if unchanged(request, visit.member):
        return HttpResponse(status=204)
    context = {**visit.context, **panel(visit.character), "back": request.GET.get("next", request.path)}
    template = "characters/kin/page.html#poll" if request.htmx else "characters/kin/page.html"
    return render(request, template, context)


def _change_tie(request: Request, visit: Visit) -> None:
    character = visit.character
    as_gm = visit.member.is_gm
    # Only a page that showed the limit can pass it.
    any_number = "beyond_limit" in request.POST
    if "accept" in request.POST:
        writes.accept(character, posted_uuid(request, "accept"), request.user, as_gm, any_number)
    elif "end" in request.POST:
        writes.end(character, posted_uuid(request, "end"), request.user, as_gm)
    else:
        offer = _read_offer(f"{character.pk} {request.POST.get('propose')}")
        writes.propose(character, offer.second, offer.face, request.user, posted_id(request), as_gm, any_number)


def _say_what_came_of_it(request: Request, character: Character, pulse_before: int) -> None:
    """A player's own act is not news to them, but they too need to know what to do next."""
    item = character.events.filter(act=EventKind.TIE, by=request.user, pulse__gt=pulse_before).last()
    if item:
        messages.info(request, render_to_string("characters/kin/parts.html#outcome", {"item": item}))


def _read_offer(text: str) -> writes.Offer:
    try:
        first, second, face = text.split()
        return writes.Offer(UUID(first), UUID(second), int(face))
    except ValueError:
        raise BadRequest("The form names no tie.") from None


def suggest(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if not member.campaign.game.kinship:
        raise Http404
    if request.method == "POST":
        offers = [_read_offer(text) for text in request.POST.getlist("offer")[:MOST_OFFERS]]
        writes.propose_all(member.campaign, offers, request.user, posted_id(request))
        messages.success(request, "Proposed. Each player finds theirs on their home page.")
        return redirect(member.campaign)
    spend("suggest", request.user.pk)
    party = PartyTies(Roster(member.campaign))
    too_many = len(party.rolled) > MOST_SUGGESTED
    suggested = [] if too_many else party.suggestion()
    context = {
        "member": member,
        "suggested": suggested,
        "proposed": party.proposed,
        "declined": party.declined,
        "too_many": too_many,
        "most": MOST_SUGGESTED,
        "alone": [character.known_as for character in party.left_without_kin(suggested)],
        "yet_to_roll": party.unrolled,
    }
    return render(request, "characters/kin/suggest.html", context)
