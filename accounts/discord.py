"""Logging in with Discord, through allauth. Kinroll asks only who the person is, and takes no mail address."""

from typing import Any

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.providers.base import AuthError, AuthProcess
from allauth.socialaccount.providers.discord.provider import DiscordProvider
from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse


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
        return not settings.INVITED_ONLY or bool(sociallogin.state.get("data"))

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


def send_to_discord(request: HttpRequest, then: str, *, invited: bool = False) -> HttpResponse:
    """Someone who is logged in links their account, and anyone else logs in. `invited` lets them sign up anywhere."""
    process = AuthProcess.CONNECT if request.user.is_authenticated else AuthProcess.LOGIN
    provider = get_adapter().get_provider(request, "discord")
    response: HttpResponse = provider.redirect(request, process, next_url=then, data=invited)
    return response
