"""Guests: users who have a name and no password, and who live in one browser's session."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from common.middleware import ask_to_log_in, logs_in
from common.refusals import TooOften
from common.requests import Request, post_or_none
from common.responses import not_saved

from .forms import SignupForm
from .limits import spend
from .models import User, password_replaced
from .repeats import log_in_again

# For this long, the form that made a guest logs them in again, since a second tap loses the first one's cookie.
_REPEAT_WINDOW = timedelta(minutes=5)
# The routes that need a full account.
_CLOSED = (
    *("account", "account_change_password", "account_set_password", "link-discord", "close-account"),
    *("new-campaign", "join", "claim-admin"),
)


def _username_for(token: UUID) -> str:
    return f"guest-{token.hex}"


def new_guest(name: str, token: UUID) -> User:
    return User.objects.create_user(_username_for(token), guest_name=name, wants_mail=False)


def just_made_by(token: UUID) -> User | None:
    return User.objects.filter(username=_username_for(token), date_joined__gt=timezone.now() - _REPEAT_WINDOW).first()


def was_used(token: UUID) -> bool:
    return User.objects.filter(username=_username_for(token)).exists()


def log_in(request: HttpRequest, guest: User) -> None:
    auth.login(request, guest, "accounts.backends.AnyCaseBackend")


def end_sessions(guest: User) -> None:
    """A session is tied to the password's hash, even one that no password fits."""
    guest.set_unusable_password()
    guest.save(update_fields=["password"])
    password_replaced.send(User, user=guest)


class GuestMiddleware(MiddlewareMixin):
    def process_view(self, request: Request, view: Callable[..., Any], *args: Any) -> HttpResponse | None:
        is_closed = bool(request.resolver_match and request.resolver_match.url_name in _CLOSED)
        if not (is_closed or request.method == "POST") or not getattr(request.user, "is_guest", False):
            return None
        if is_closed:
            return redirect("keep-place")
        try:
            spend("guest", request.user.pk)
        except TooOften as refusal:
            return not_saved(request, str(refusal), 429)
        return None


@logs_in
@login_not_required
def keep_place(request: Request) -> HttpResponse:
    """Make a guest's a full account. It checks the login itself, since that ends the session of a second tap."""
    if not request.user.is_authenticated:
        is_a_repeat = log_in_again(request, request.POST.get("username", ""), request.POST.get("password1", ""))
        return redirect("home") if is_a_repeat else ask_to_log_in(request)
    if not request.user.is_guest:
        return redirect("home")
    form = SignupForm(post_or_none(request))
    if form.is_valid() and _make_full(request.user, form):
        log_in(request, request.user)
        messages.success(request, f"You can now log in as {request.user} on any device.")
        return redirect("home")
    return render(request, "account/keep_place.html", {"form": form}, status=422 if form.errors else 200)


def _make_full(guest: User, form: SignupForm) -> bool:
    guest.username, guest.guest_name, guest.wants_mail = form.cleaned_data["username"], "", True
    guest.set_password(form.cleaned_data["password1"])
    try:
        with transaction.atomic():
            guest.save()
    except IntegrityError:
        guest.refresh_from_db()
        form.add_error("username", "That name has just been taken.")
    return not form.errors
