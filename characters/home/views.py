"""The site's front page: a welcome, or a user's own home."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.adapter import anyone_may_sign_up
from campaigns.feed import news
from campaigns.setup.games import covers
from common.requests import Request, posted_number

from .pages import Home


@login_not_required
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        context = {"games": covers(), "is_open": anyone_may_sign_up(request)}
        return render(request, "characters/home/welcome.html", context)
    return render(request, "characters/home/home.html", {"home": Home(request.user)})


@require_POST
def read_news(request: Request) -> HttpResponse:
    for member in request.user.memberships.select_related("campaign"):
        field = f"pulse.{member.campaign_id}"
        if field in request.POST:
            news.mark_all_read(member, posted_number(request, field))
    return redirect("home")
