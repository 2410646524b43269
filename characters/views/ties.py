from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from accounts.limits import spend
from campaigns.access import as_member, unchanged
from characters.access import Visit, as_insider
from characters.family import Family
from characters.party import Party
from characters.writes import ties as writes
from kinroll.web.requests import Request, posted_id, way_back
from rulesets.engine.kinship import MOST_SUGGESTED


def panel(visit: Visit) -> dict[str, Any]:
    family, character = Family(Party(visit.character.campaign)), visit.character
    return {"family": family, "prospects": family.prospects(character), "room": max(0, family.room(character))}


def ties(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    if not visit.character.game.kinship or visit.member.gone:
        raise Http404
    if request.method == "POST":
        _act(request, visit)
        return redirect(way_back(request, request.path))
    if unchanged(request, visit.character.campaign):
        return HttpResponse(status=204)
    context = {**visit.context, **panel(visit), "back": request.GET.get("next", request.path)}
    return render(request, "characters/kin/page.html#poll" if request.htmx else "characters/kin/page.html", context)


def _act(request: Request, visit: Visit) -> None:
    character, as_gm = visit.character, visit.member.is_gm
    if "accept" in request.POST:
        writes.accept(character, posted_id(request, "accept"), request.user, as_gm)
    elif "end" in request.POST:
        writes.end(character, posted_id(request, "end"), request.user, as_gm)
    else:
        _, other, face = _offer(f"{character.pk} {request.POST.get('propose')}")
        writes.propose(character, other, face, request.user, posted_id(request), as_gm)


def _offer(text: str) -> tuple[UUID, UUID, int]:
    try:
        one, other, face = text.split()
        return UUID(one), UUID(other), int(face)
    except ValueError:
        raise BadRequest("The form names no tie.") from None


def suggest(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if not member.campaign.game.kinship:
        raise Http404
    if request.method == "POST":
        offers = [_offer(text) for text in request.POST.getlist("offer")[: 5 * MOST_SUGGESTED]]
        writes.propose_all(member.campaign, offers, request.user, posted_id(request))
        messages.success(request, "Proposed. Each player finds theirs on their home page.")
        return redirect(member.campaign)
    spend("suggest", request.user.pk)
    family = Family(Party(member.campaign))
    found = family.suggestion() if len(family.rolled) <= MOST_SUGGESTED else None
    tied = {one for *pair, _ in found or [] for one in pair}
    alone = [one.known_as for one in family.rolled if one not in tied and not family.made_by(one)]
    context = {"member": member, "family": family, "found": found, "alone": alone, "most": MOST_SUGGESTED}
    return render(request, "characters/kin/suggest.html", context)
