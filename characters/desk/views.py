"""The GM's desk, the campaign's activity, and a character's place in the party."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import as_gm
from campaigns.schedule.pages import at_the_next_night
from characters.core.access import as_reviewer, as_viewer
from characters.models import EventKind
from characters.moves.listing import Moves
from common.requests import Request, post_or_none, posted_number, public_url, way_back

from . import writes
from .forms import SeatForm
from .pages import Readiness, Turn
from .rules.writes import under_earlier_rules

ACTIVITY_PAGE_SIZE = 100


def desk(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    form = SeatForm(post_or_none(request))
    if form.is_valid():
        character = writes.keep_seat(campaign, request.user, **form.cleaned_data)
        return redirect("build", character.pk)
    moves = Moves([campaign])
    rows = Readiness(campaign, moves, link_to=partial(public_url, request)).rows()
    context = {
        "member": member,
        "moves": moves.of(member),
        "rows": rows,
        "attendance": at_the_next_night(campaign),
        "ready": [row for row in rows if row.turn is Turn.NOBODY],
        "behind": under_earlier_rules(campaign).count(),
        "shelved": campaign.characters.filter(shelved=True).defer("derived").select_related("owner"),
        "form": form,
    }
    return render(request, "characters/desk/desk.html", context, status=422 if form.errors else 200)


def activity(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    items = member.campaign.feed.exclude(act=EventKind.PLAY).select_related("by", "character")
    newest_first = items.defer("character__derived").reverse()
    page = Paginator(newest_first, ACTIVITY_PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "characters/desk/activity.html", {"member": member, "page": page})


@require_POST
def ask_for_seat(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_viewer(request, character_id)
    writes.ask_for_seat(visit.character, request.user)
    messages.success(request, "The GM has been asked. The character is yours once they agree.")
    return redirect(visit.member.campaign)


@require_POST
def place(request: Request, character_id: UUID) -> HttpResponse:
    character = as_reviewer(request, character_id).character
    if "member" in request.POST:
        writes.hand_over(character, request.user, posted_number(request, "member"))
        messages.success(request, f"{character} has a new player.")
    else:
        writes.set_place(character, request.user, request.POST.get("change", ""))
    return redirect(way_back(request, character.get_absolute_url()))
