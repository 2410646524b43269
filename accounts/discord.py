"""Logging in with Discord, through allauth. Kinroll asks only who the person is, and takes no mail address."""

import time
from typing import Any

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthError, AuthProcess
from allauth.socialaccount.providers.discord.provider import DiscordProvider
from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from .adapter import anyone_may_sign_up
from .models import User

# In a login's state, once its person has said that they have no account here.
IS_NEW = "is_new"
_STRANGER = "discord_stranger"
_SECONDS_TO_ANSWER = 15 * 60


class Endpoints(DiscordOAuth2Adapter):  # type: ignore[misc]
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.authorize_url = f"{settings.DISCORD_URL}/oauth2/authorize"
        self.access_token_url = f"{settings.DISCORD_URL}/api/oauth2/token"
        self.profile_url = f"{settings.DISCORD_URL}/api/users/@me"


class Provider(DiscordProvider):  # type: ignore[misc]
    oauth2_adapter_class = Endpoints

    def extract_uid(self, data: dict[str, Any]) -> str:
        if "id" not in data:
            raise OAuth2Error("Discord did not say who it is.")
        return str(data["id"])

    def extract_common_fields(self, data: dict[str, Any]) -> dict[str, Any]:
        return {"username": data.get("username")}

    def extract_email_addresses(self, data: dict[str, Any]) -> list[Any]:
        return []

    def extract_extra_data(self, data: dict[str, Any]) -> dict[str, Any]:
        return {"username": data.get("username")}


class Adapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest, sociallogin: Any) -> bool:
        return anyone_may_sign_up(request) or bool(sociallogin.state.get("data"))

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        if sociallogin.state.get("process") == AuthProcess.CONNECT:
            _take_from_an_empty_account(request, sociallogin)
        elif not (sociallogin.is_existing or sociallogin.state.get(IS_NEW)):
            # They may have an account here already, which Discord cannot tell us.
            request.session[_STRANGER] = {"login": sociallogin.serialize(), "at": time.time()}
            raise ImmediateHttpResponse(redirect("discord-stranger"))

    def save_user(self, request: HttpRequest, sociallogin: Any, form: Any = None) -> Any:
        # allauth has cleared a name that is taken, and makes a free one from the first name.
        user = sociallogin.user
        user.first_name = "" if user.username else sociallogin.account.extra_data["username"] or ""
        user = super().save_user(request, sociallogin, form)
        user.first_name = ""
        user.save(update_fields=["first_name"])
        return user

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: Any) -> str:
        return reverse("account")

    def on_authentication_error(self, request: HttpRequest, provider: Any, error: Any = None, **details: Any) -> None:
        if error != AuthError.CANCELLED:
            messages.error(request, "Discord did not confirm who you are. Try again.")
        raise ImmediateHttpResponse(redirect("account" if request.user.is_authenticated else "account_login"))


def _take_from_an_empty_account(request: HttpRequest, sociallogin: Any) -> None:
    """Someone who once said that they were new, and was not, can still link the account that they play with."""
    empty = User.objects.filter(memberships=None, is_superuser=False)
    if sociallogin.is_existing and request.user.is_authenticated and empty.filter(pk=sociallogin.user.pk).exists():
        sociallogin.user = sociallogin.account.user = request.user
        sociallogin.account.save()


def stranger(request: HttpRequest) -> Any:
    """The login of someone whom Discord has just confirmed, and who has no linked account. None if there is none."""
    kept = request.session.get(_STRANGER)
    return SocialLogin.deserialize(kept["login"]) if kept and time.time() < kept["at"] + _SECONDS_TO_ANSWER else None


def forget_the_stranger(request: HttpRequest) -> None:
    request.session.pop(_STRANGER, None)


def send_to_discord(request: HttpRequest, then: str, *, invited: bool = False) -> HttpResponse:
    """Someone who is logged in links their account, and anyone else logs in. `invited` lets them sign up anywhere."""
    process = AuthProcess.CONNECT if request.user.is_authenticated else AuthProcess.LOGIN
    provider = get_adapter().get_provider(request, "discord")
    response: HttpResponse = provider.redirect(request, process, next_url=then, data=invited)
    return response
