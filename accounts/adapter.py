"""Where Kinroll's sign-up and login differ from allauth's."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.exceptions import ValidationError

USERNAME_LIMIT = 40


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> str:
        if len(username) > USERNAME_LIMIT:
            raise ValidationError(f"Keep this to {USERNAME_LIMIT} characters.")
        return str(super().clean_username(username, shallow))

    def is_open_for_signup(self, request: Any) -> bool:
        # An invite's page and the admin's link check their own codes before they show the form.
        return not settings.INVITED_ONLY or request.resolver_match.url_name in ("join", "claim-admin")

    def _get_login_attempts_cache_key(self, request: Any, **credentials: Any) -> str:
        # allauth adds the Host header, which on a home network is whatever the sender says.
        return str(credentials.get("username", "")).lower()

    def add_message(self, request: Any, level: int, message_template: str = "", *args: Any, **kwargs: Any) -> None:
        # The page that follows already shows who is logged in.
        if not message_template.endswith(("logged_in.txt", "logged_out.txt")):
            super().add_message(request, level, message_template, *args, **kwargs)
