"""The party's page, and the poll that keeps it up to date."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render

from campaigns.access import as_member, unchanged
from campaigns.models import Member
from characters.crews.writes import edit_crew
from common.requests import Request
from rulesets.forms.data import form_data

from .pages import Board
from .writes import answer_for_party


def party(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if request.method == "POST":
        return _save(request, member)
    return _page(request, Board(member))


def _save(request: Request, member: Member) -> HttpResponse:
    data = form_data(request.POST)
    crew_key = request.POST.get("crew")
    if crew_key:
        form = edit_crew(member, crew_key, data)
        board = Board(member, crew_forms={crew_key: form})
    else:
        form = answer_for_party(member, data)
        board = Board(member, party_form=form)
    if form.errors:
        return _page(request, board, form.status)
    return redirect(member.campaign)


def _page(request: Request, board: Board, status: int = 200) -> HttpResponse:
    return render(request, "characters/party/party.html", {"member": board.member, "board": board}, status=status)


def poll(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if unchanged(request, member):
        return HttpResponse(status=204)
    return render(request, "characters/party/board.html", {"member": member, "board": Board(member)})
