from dataclasses import replace
from typing import Any, cast
from uuid import UUID

from django.contrib import messages
from django.core.cache import caches
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from campaigns.access import as_gm, as_member, unchanged
from campaigns.models import Member
from campaigns.rules.pages import outline
from characters import log
from characters.core.access import Visit
from characters.core.roster import card
from characters.crews.writes import edit_crew, may_edit
from characters.kin.chart import chart
from characters.kin.ties import PartyTies
from characters.party import Party
from characters.playing import party_facts
from characters.writes import lifecycle, review
from characters.writes.party import answer_for_party
from kinroll.web.requests import Request
from rulesets.engine.inputs import Inputs
from rulesets.forms.posted import Posted

LATEST = 10


def party(request: Request, campaign_id: UUID) -> HttpResponse:
    member, form = as_member(request, campaign_id), None
    if request.method == "POST":
        crew = request.POST.get("crew")
        form = edit_crew(member, crew, request.POST) if crew else answer_for_party(member, request.POST)
        if not form.errors:
            return redirect(member.campaign)
    context = {"member": member, "board": _board(request, member, form)}
    return render(request, "characters/party/party.html", context, status=form.status if form else 200)


def poll(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if unchanged(request, member.campaign):
        return HttpResponse(status=204)
    return HttpResponse(_board(request, member))


def _board(request: Request, member: Member, form: Posted | None = None) -> str:
    """The part of the page that updates. Every write moves the pulse, so it can be shown again until one does."""
    get_token(request)
    key = f"{member.pk}:{member.campaign_id}:{member.campaign.pulse}:{request.META['CSRF_COOKIE']}"
    if form or not (board := caches["worker"].get(key)):
        board = render_to_string("characters/party/board.html", _context(request, member, form), request)
        if not form:
            caches["worker"].set(key, board)
    return cast(str, board)


def _context(request: Request, member: Member, form: Posted | None = None) -> dict[str, Any]:
    campaign = member.campaign
    group = Party(campaign)
    form = form or Posted(group.inputs if campaign.game.party else Inputs())
    visits = [Visit(member, character) for character in group.characters]
    mine = [visit.character for visit in visits if visit.owns]
    return {
        "member": member,
        "crews": _crews(request, member, visits, form),
        "gms": [one for one in group.members if one.is_gm],
        "unseated": group.unseated,
        "alone": len(group.members) == 1,
        "chart": campaign.game.kinship and chart(PartyTies(group)),
        "throws": group.throws,
        "entries": log.shown(member, log.readable(member)[:LATEST]),
        "party_lines": campaign.game.play.party_lines and campaign.game.play.party_lines(party_facts(campaign)),
        "matters": [
            (matter, form.widget(matter.question) if member.is_gm or not matter.gm_only else None)
            for matter in group.matters
        ],
        "mine": mine,
        "set_aside": not (mine or member.is_gm)
        and campaign.characters.filter(owner=member.user_id, shelved=True).only("name", "campaign"),
        "may_begin": all(one.state not in lifecycle.UNFINISHED for one in mine)
        and (not campaign.max_attempts or lifecycle.attempts_left(campaign, request.user)),
        "secret_tables": [outline(table) for table in campaign.rules.tables.values() if table.secret and member.is_gm],
        "any_handed_in": any(character.handed_in for character in group.characters),
    }


def _crews(request: Request, member: Member, visits: list[Visit], failed: Posted) -> list[dict[str, Any]]:
    """The characters' cards, under their crews if the game has any."""
    campaign, seats = member.campaign, [(visit, card(visit.character, visit.audience)) for visit in visits]
    shown: list[dict[str, Any]] = []
    if rule := campaign.game.crews:
        for crew in campaign.crews.select_related("founder"):
            form = failed if crew.key == request.POST.get("crew") else Posted(Inputs(choices=crew.answers))
            questions = rule.shared(campaign.rules, crew.answers)
            shown.append(
                {
                    "crew": crew,
                    "answers": [(one.label, one.describe(crew.answers[one.key])) for one in questions],
                    "widgets": [
                        replace(form.widget(one), prefix=f"crew{crew.pk}")
                        for one in questions
                        if may_edit(member, crew)
                    ],
                    "failed": bool(form.errors),
                    "seats": [seat for seat in seats if seat[0].character.crew_id == crew.pk],
                }
            )
    loose = [seat for seat in seats if not seat[0].character.crew_id]
    return [*shown, {"seats": loose}] if loose else shown


@require_POST
def reveal_all(request: Request, campaign_id: UUID) -> HttpResponse:
    campaign = as_gm(request, campaign_id).campaign
    count = review.reveal_all(campaign, request.user)
    messages.success(request, f"Revealed {count} to their players." if count else "Nothing was left to reveal.")
    return redirect(campaign)
