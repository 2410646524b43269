"""A character's own page, and what its player does from there."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import as_member
from characters.core.access import Visit, as_insider, as_owner, as_viewer
from characters.core.ledger import Ledger
from characters.forms import CommentForm
from characters.writes import lifecycle
from kinroll.web.requests import Request, posted_id, way_back
from rulesets.engine.sheet import Audience


@require_POST
def begin(request: Request, campaign_id: UUID) -> HttpResponse:
    character = lifecycle.begin(as_member(request, campaign_id).campaign, request.user, posted_id(request))
    return redirect("build", character.pk)


def history(visit: Visit) -> dict[str, Any]:
    """The character's history for a page that shows it, which counts as reading it."""
    events = list(visit.character.events.select_related("by"))
    readers = [reader for reader, is_me in ((Audience.OWNER, visit.owns), (Audience.GM, visit.member.is_gm)) if is_me]
    if unread := [event.pk for event in events if event.unread_by in readers]:
        visit.character.events.filter(pk__in=unread).update(unread_by=None)
    return {"events": events, "unread": unread}


def character(request: Request, character_id: UUID) -> HttpResponse:
    return _page(request, as_viewer(request, character_id))


def _page(request: Request, visit: Visit, status: int = 200, **extra: Any) -> HttpResponse:
    context = {**visit.context, **(history(visit) if visit.inside else {}), **extra}
    return render(request, "characters/sheet/character.html", context, status=status)


@require_POST
def comment(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    form = CommentForm(visit.character, request.POST)
    if not form.is_valid():
        return _page(request, visit, 422, comment_form=form)
    lifecycle.comment(visit.character, request.user, **form.cleaned_data)
    return redirect(way_back(request, visit.character.get_absolute_url()) + "#talk")


@require_POST
def withdraw(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_owner(request, character_id)
    lifecycle.withdraw(visit.character, request.user, posted_id(request))
    messages.success(request, "Withdrawn. Submit again when you are ready.")
    return redirect("build", character_id)


def start_over(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_owner(request, character_id)
    if request.method == "POST":
        return redirect("build", lifecycle.start_over(visit.character, request.user, posted_id(request)).pk)
    if not visit.character.editable:
        return redirect(reverse("character", args=[character_id]))
    left = lifecycle.attempts_left(visit.member.campaign, request.user)
    return render(request, "characters/building/start_over.html", {**visit.context, "left": left})


def dice_log(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    ledger = Ledger(visit.character)
    replayed = ledger.replay()
    in_use = {(key, str(item.throw.dice)) for key, item in replayed.thrown.items() if item.faces}
    rolls = [
        {
            "roll": roll,
            "replaced": roll.generation < ledger.generation(roll.key),
            "used": (roll.key, roll.dice) in in_use,
        }
        for roll in visit.character.rolls.select_related("by")
    ]
    stages = [stage for stage in replayed.stages.values() if any(asked.settled for asked in stage.asked)]
    return render(request, "characters/sheet/dice_log.html", {**visit.context, "rolls": rolls, "stages": stages})
