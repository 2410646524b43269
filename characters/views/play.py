from typing import Any
from uuid import UUID, uuid4

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import as_gm, as_member, unchanged
from campaigns.models import Member
from characters import log
from characters.core.access import as_insider
from characters.models import Character, State, Status
from characters.playing import Performance, Throwing
from characters.writes import nights
from characters.writes import play as writes
from kinroll.web.requests import Request, posted_id, posted_number, way_back
from rulesets.engine.ask import Asked, Thrown
from rulesets.engine.common_actions import actions_of, party_actions_of
from rulesets.forms.screens import ShownRoll, blocks

PAGE = 50


def play(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    member, character = visit.member, visit.character
    if unchanged(request, member.campaign):
        return HttpResponse(status=204)
    acting = visit.may_act and character.in_play
    actions = list(Performance(member, member.campaign, character).open_actions.values()) if acting else []
    groups: dict[str, list[Any]] = {}
    for action in actions:
        groups.setdefault(action.group, []).append(action)
    page = Paginator(log.readable(member).filter(character=character), PAGE).get_page(request.GET.get("page"))
    context = {
        **visit.context,
        "groups": list(groups.items()),
        "urgent": [action for action in actions if action.urgent],
        "page": page,
        "latest": log.shown(member, page[:1]) if page.number == 1 else [],
        "nights": log.by_night(member, page, newest=False),
    }
    return render(request, "characters/play/play.html#poll" if request.htmx else "characters/play/play.html", context)


def act(request: Request, character_id: UUID, key: str) -> HttpResponse:
    visit = as_insider(request, character_id)
    if key not in actions_of(visit.character.game):
        raise Http404
    context = {**visit.context, "frame": "characters/core/base.html"}
    return _act(request, visit.member, visit.character, key, reverse("play", args=[character_id]), context)


def act_for_party(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    if key not in party_actions_of(member.campaign.game):
        raise Http404
    context = {"member": member, "frame": "campaigns/base.html"}
    return _act(request, member, None, key, reverse("log", args=[campaign_id]), context)


def _act(
    request: Request, member: Member, character: Character | None, key: str, back: str, context: dict[str, Any]
) -> HttpResponse:
    quiet, errors = request.method != "POST" or request.POST.get("action") == "preview", {}
    if not quiet:
        if not (tried := writes.perform(member, character, key, request.POST, posted_id(request))):
            return redirect(back)
        errors = tried.form.dice_errors
    # Shown afresh and without dice, so that no face of an unfinished action is ever seen.
    show = Performance(member, member.campaign, character, Throwing(request.POST, live=False))
    action = show.open_actions.get(key) if not member.gone and (not character or character.in_play) else None
    if not action:
        return HttpResponseClientRedirect(back) if request.htmx else redirect(back)
    show.form.dice_errors = errors
    show.run(action)
    items = show.scene.ask.items
    keys = {item.question.key for item in items if isinstance(item, Asked)}
    unrolled = [ShownRoll.of(item, show.form) for item in items if isinstance(item, Thrown) and item.faces is None]
    context |= {
        "action": action,
        "back": back,
        "token": request.POST.get("token") or uuid4(),
        "blocks": blocks(items, show.form, quiet, lambda item: ShownRoll.of(item, show.form)),
        "unrolled": unrolled,
        "refusal": next((one.message for one in show.problems if not one.key), ""),
        "stuck": not keys,
        "quiet": quiet,
        "outcome": "" if show.problems else " ".join(dict.fromkeys(show.scene.told.values())),
        "waits": show.waits(action),
    }
    return render(
        request,
        "characters/play/act.html#form" if request.htmx else "characters/play/act.html",
        context,
        status=200 if quiet else 422,
    )


def party_log(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    campaign, page = member.campaign, Paginator(log.readable(member), PAGE).get_page(request.GET.get("page"))
    context = {"member": member, "page": page, "nights": log.by_night(member, page, newest=page.number == 1)}
    if member.is_gm:
        context |= {
            "actions": party_actions_of(campaign.game).values(),
            "waiting": log.shown(member, log.readable(member).filter(status=Status.WAITING)),
            "tonight": campaign.nights.first(),
            "cast": campaign.characters.filter(state=State.APPROVED, hidden=False, shelved=False, fate="").only(
                "name", "campaign"
            ),
        }
    return render(request, "characters/play/log.html", context)


@require_POST
def night(request: Request, campaign_id: UUID) -> HttpResponse:
    member, present = as_gm(request, campaign_id), request.POST.getlist("present")
    if "correct" in request.POST:
        nights.mark_present(member, present, posted_id(request))
    elif "cancel" in request.POST:
        nights.cancel_night(member, posted_number(request, "cancel"))
    else:
        nights.open_night(member, present, posted_id(request))
    return redirect("log", campaign_id)


@require_POST
def entry(request: Request, campaign_id: UUID) -> HttpResponse:
    if verdict := next((name for name in ("approve", "decline") if name in request.POST), None):
        writes.decide(as_gm(request, campaign_id), posted_id(request, verdict), verdict == "approve")
    else:
        writes.undo(as_member(request, campaign_id), posted_id(request, "undo"))
    return redirect(way_back(request, reverse("log", args=[campaign_id])))
