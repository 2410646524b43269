"""The site's front page: a welcome, or a user's own home."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rulesets.games import GAMES

from .pages import Home


@login_not_required
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "characters/home/welcome.html", {"games": GAMES.values()})
    return render(request, "characters/home/home.html", {"home": Home(request.user)})
