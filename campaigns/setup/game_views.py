"""A game's public page, with a character that is rolled for the visitor and never stored."""

from secrets import token_hex

from allauth.core.internal.ratelimit import get_ip
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.adapter import anyone_may_sign_up
from accounts.limits import spend
from rulesets.engine.sheet import Audience, Sheet
from rulesets.library import library_notices

from . import games


@login_not_required
def game_page(request: HttpRequest, key: str) -> HttpResponse:
    if key not in games.offered_keys():
        raise Http404
    # allauth's own rates pass over a GET, but it knows the address behind a proxy, and takes an IPv6 network as one.
    spend("sample", get_ip(request))
    game = games.offered_game(key)
    # With its seed in the address, a character can be linked to without being stored.
    seed = request.GET.get("roll") or token_hex(4)
    sheet = games.sample_sheet(game, seed).seen_by(Audience.OWNER)
    context = {
        "game": game,
        "sheet": Sheet(tuple(map(game.meanings.added_to, sheet.lines))),
        "seed": seed,
        "next_seed": token_hex(4),
        "notices": library_notices(key) if key in games.library_keys() else [],
        "founding": reverse("new-campaign", query={"game": key}),
        "is_open": anyone_may_sign_up(request),
    }
    return render(request, "campaigns/setup/game.html", context)
