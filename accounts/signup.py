"""Signing up, on the plain page and on those that hold the same form."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import get_adapter
from allauth.account.utils import get_next_redirect_url
from allauth.account.views import SignupView
from django.contrib.auth.decorators import login_not_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import Resolver404, resolve
from django.utils import timezone

from common.middleware import logs_in

from .adapter import INVITING_ROUTES
from .models import users_named
from .repeats import log_in_again

# For this long after an account is made, a sign-up with its name and password is taken to be the same one again.
REPEAT_WINDOW = timedelta(minutes=5)


class SignUp(SignupView):  # type: ignore[misc]
    """allauth's sign-up, which also ends logged in when it is sent twice."""

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            # Another request took the name after the form had checked it.
            form.add_error("username", get_adapter().validation_error("username_taken"))
            return self.form_invalid(form)
        return response

    def form_invalid(self, form: Any) -> HttpResponse:
        if self._log_in_if_repeated(form):
            return redirect(self.get_success_url() or "home")
        response: HttpResponse = super().form_invalid(form)
        return response

    def _log_in_if_repeated(self, form: Any) -> bool:
        only_the_name_is_wrong = list(form.errors) == ["username"]
        if not only_the_name_is_wrong:
            return False
        username = form.data.get("username", "").strip()
        if not _was_just_taken(username):
            return False
        return log_in_again(self.request, username, form.cleaned_data["password1"])


def _was_just_taken(username: str) -> bool:
    earliest = timezone.now() - REPEAT_WINDOW
    return any(user.date_joined > earliest for user in users_named(username))


@logs_in
@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    invitation = _invitation_path(request)
    if invitation and request.method == "GET":
        return redirect(invitation)
    response: HttpResponse = SignUp.as_view()(request)
    return response


def _invitation_path(request: HttpRequest) -> str:
    """The invite or admin's link that the visitor left for the login page, if any. It has its own sign-up form."""
    path: str = urlsplit(get_next_redirect_url(request) or "").path
    try:
        route = resolve(path).url_name
    except Resolver404:
        return ""
    return path if route in INVITING_ROUTES else ""
