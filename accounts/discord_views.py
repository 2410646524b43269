"""The routes for logging in with Discord and for linking it, which exist only if the admin has set it up."""

from allauth.account.forms import LoginForm
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.helpers import complete_social_login
from allauth.socialaccount.providers.base import AuthProcess
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from common.middleware import logs_in
from common.requests import Request, post_or_none, way_back

from . import discord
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


@logs_in
@login_not_required
def ask_the_stranger(request: HttpRequest) -> HttpResponse:
    """Have someone whose Discord account is not linked log in and link it, or else sign up."""
    _require_set_up()
    login = discord.stranger(request)
    if not login or request.user.is_authenticated:
        return redirect("account_login")
    response: HttpResponse
    if "new" in request.POST:
        discord.forget_the_stranger(request)
        login.state[discord.IS_NEW] = True
        response = complete_social_login(request, login)
        return response
    form = LoginForm(post_or_none(request), request=request)
    if form.is_valid():
        discord.forget_the_stranger(request)
        response = form.login(request, redirect_url=login.get_redirect_url(request))
        login.state["process"] = AuthProcess.CONNECT
        complete_social_login(request, login)
        return response
    context = {
        "form": form,
        "name": login.account.extra_data["username"],
        "may_sign_up": get_adapter().is_open_for_signup(request, login),
    }
    return render(request, "account/discord_stranger.html", context, status=422 if form.errors else 200)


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
