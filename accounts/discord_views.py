"""The routes for logging in with Discord and for linking it, which exist only if the admin has set it up."""

from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from kinroll.web.requests import Request, post_or_none, way_back

from .discord import Endpoints, send_to_discord
from .forms import PasswordCheckForm


def _require_set_up() -> None:
    if not settings.DISCORD_LOGIN:
        raise Http404


@login_not_required
@require_POST
def log_in(request: HttpRequest) -> HttpResponse:
    _require_set_up()
    if request.user.is_authenticated:
        return redirect("home")
    return send_to_discord(request, way_back(request, reverse("home")))


@login_not_required
@require_GET
def callback(request: HttpRequest) -> HttpResponse:
    _require_set_up()
    response: HttpResponse = OAuth2CallbackView.adapter_view(Endpoints)(request)
    return response


def link(request: Request) -> HttpResponse:
    """It takes the password both ways: a link is a way in, and without one the password is the only way."""
    _require_set_up()
    linked = request.user.socialaccount_set.all()  # type: ignore[attr-defined]
    form = PasswordCheckForm(request.user, post_or_none(request))
    if form.is_valid():
        if "unlink" not in request.POST:
            return send_to_discord(request, reverse("account"))
        linked.delete()
        messages.success(request, "Discord is no longer linked.")
        return redirect("account")
    context = {"form": form, "linked": [account.extra_data.get("username") for account in linked]}
    return render(request, "account/discord.html", context, status=422 if form.errors else 200)
