from django.contrib.auth.decorators import login_not_required
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import render

from characters.core.sheets import fresh
from characters.kin.pages import proposals_to
from characters.models import Character, Entry, Event, State, Status
from kinroll.web.requests import Request
from rulesets.engine.sheet import Audience
from rulesets.games import GAMES

MOST_NEWS = 30


@login_not_required
def home(request: Request) -> HttpResponse:
    user = request.user
    if not bool(user.is_authenticated):
        return render(request, "characters/home/welcome.html", {"games": GAMES.values()})
    memberships = list(user.memberships.present().select_related("campaign").order_by("campaign__archived", "id"))
    run = [member.campaign_id for member in memberships if member.is_gm and not member.campaign.archived]
    characters = Character.objects.select_related("campaign", "owner").defer("derived")
    mine = [fresh(one) for one in characters.filter(owner=user).exclude(state=State.ABANDONED)]
    begun = {character.campaign_id for character in mine}
    for_me = Q(unread_by=Audience.OWNER, character__owner=user) | Q(unread_by=Audience.GM, character__campaign__in=run)
    news = Event.objects.filter(for_me).exclude(by=user).select_related("by", "character__campaign")
    context = {
        "memberships": memberships,
        "runs_one": bool(run),
        "waiting": characters.filter(campaign__in=run, state=State.SUBMITTED, shelved=False).order_by("touched_at"),
        "requests": Entry.objects.filter(campaign__in=run, status=Status.WAITING)
        .exclude(text="")
        .select_related("character"),
        "mine": mine,
        "proposals": proposals_to(mine),
        "unbegun": [
            member.campaign
            for member in memberships
            if not (member.is_gm or member.campaign.archived or member.campaign_id in begun)
        ],
        "news": news.defer("character__derived").order_by("-id")[:MOST_NEWS],
    }
    return render(request, "characters/home/home.html", context)
