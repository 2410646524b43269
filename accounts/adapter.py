"""Where Kinroll's sign-up and login differ from allauth's."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest

from common.requests import came_from_outside

from .models import User, password_replaced
from .names import fold_name

USERNAME_LIMIT = 40
# An invite's page and the admin's link. They check their own codes before they show the sign-up form.
INVITING_ROUTES = ("join", "claim-admin")


class PasswordAlreadyChanged(Exception):
    """Another request changed the password after this one had read the user."""


def anyone_may_sign_up(request: HttpRequest) -> bool:
    """A host may open a tunnel and set nothing, so unless they have chosen, only their own network is let in."""
    return settings.SIGN_UP == "open" or not (settings.SIGN_UP or came_from_outside(request))


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> str:
        if len(username) > USERNAME_LIMIT:
            raise ValidationError(f"Keep this to {USERNAME_LIMIT} characters.")
        super().clean_username(username, shallow=True)
        if not shallow and User.objects.filter(folded_name=fold_name(username)).exists():
            raise self.validation_error("username_taken")
        return username

    def is_open_for_signup(self, request: Any) -> bool:
        return anyone_may_sign_up(request) or request.resolver_match.url_name in INVITING_ROUTES

    def set_password(self, user: User, password: str) -> None:
        # Of two requests at once only one may store its hash, or the other's new session would not match it.
        new_hash = make_password(password)
        with transaction.atomic():
            stored = User.objects.filter(pk=user.pk, password=user.password).update(password=new_hash)
            if not stored:
                raise PasswordAlreadyChanged
            password_replaced.send(User, user=user)
        user.password = new_hash

    def lift_lock_out(self, request: Any, user: User) -> None:
        """Forget the failed logins for the user's name. Those counted against a network address stay."""
        self._delete_login_attempts_cached_email(request, username=user.username)

    def _get_login_attempts_cache_key(self, request: Any, **credentials: Any) -> str:
        # allauth adds the Host header, which on a home network is whatever the sender says.
        return fold_name(credentials.get("username", ""))

    def add_message(self, request: Any, level: int, message_template: str = "", *args: Any, **kwargs: Any) -> None:
        # The page that follows already shows who is logged in.
        if not message_template.endswith(("logged_in.txt", "logged_out.txt")):
            super().add_message(request, level, message_template, *args, **kwargs)
