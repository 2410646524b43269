"""Changing a password, and resetting a forgotten one."""

import hashlib
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.views import PasswordChangeView
from allauth.core import ratelimit
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.views import INTERNAL_RESET_SESSION_TOKEN, PasswordResetConfirmView, PasswordResetView
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse_lazy

from common.middleware import ask_to_log_in
from common.refusals import TooOften

from . import sending
from .adapter import PasswordAlreadyChanged
from .mail import QUIET_SECONDS, mail_task, send
from .models import User
from .repeats import log_in_again
from .site_admin import reset_path


@login_not_required
def change_password(request: HttpRequest) -> HttpResponse:
    """It checks the login itself, since a change ends the session that a second tap is sent in."""
    if request.user.is_authenticated:
        response: HttpResponse = ChangePassword.as_view()(request)
        return response
    if _log_in_with_new_password(request, request.POST.get("username", ""), "password1"):
        return _password_changed(request)
    return ask_to_log_in(request)


class ChangePassword(PasswordChangeView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except PasswordAlreadyChanged:
            form.add_error("oldpassword", get_adapter().validation_error("enter_current_password"))
            return self.form_invalid(form)
        return response

    def form_invalid(self, form: Any) -> HttpResponse:
        may_be_a_repeat = list(form.errors) == ["oldpassword"]
        if may_be_a_repeat and _log_in_with_new_password(self.request, form.user.username, "password1"):
            return _password_changed(self.request)
        response: HttpResponse = super().form_invalid(form)
        return response


def _log_in_with_new_password(request: HttpRequest, username: str, field: str) -> bool:
    return log_in_again(request, username, request.POST.get(field, ""))


def _password_changed(request: HttpRequest) -> HttpResponse:
    get_adapter().add_message(request, messages.SUCCESS, "account/messages/password_changed.txt")
    return redirect("account_change_password")


class ForgottenPassword(PasswordResetView):
    template_name = "account/forgotten.html"
    success_url = reverse_lazy("account_login")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "mail": settings.MAIL_IS_SET_UP and not sending.is_paused()}

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        if not settings.MAIL_IS_SET_UP:
            raise Http404
        if not ratelimit.consume(self.request, action="reset_password"):
            raise TooOften("Too many links have been asked for from your network. Try again in an hour.")
        # The answer is always the same, so that it does not tell whether the address has an account.
        messages.success(self.request, "If an account has that address, a link is on its way.")
        address = form.cleaned_data["email"].lower()
        address_digest = hashlib.sha256(address.encode()).hexdigest()
        first_in_a_while = cache.add(f"reset:{address_digest}", True, QUIET_SECONDS)
        if first_in_a_while:
            for user in form.get_users(address):
                mail_a_reset_link.enqueue(user.pk)
        return redirect(self.get_success_url())


@mail_task
def mail_a_reset_link(user_id: int) -> None:
    """The link is made as it is sent, so that the queue never holds one."""
    user = User.objects.get(pk=user_id)
    if user.email:
        body = render_to_string(
            "account/reset_mail.txt", {"user": user, "link": settings.PUBLIC_URL + reset_path(user)}
        )
        send(user.email, "A new password for Kinroll", body)


class NewPassword(PasswordResetConfirmView):
    """The page that a reset link leads to, whether it came by mail or from the site's admin."""

    template_name = "account/new_password.html"

    def form_valid(self, form: Any) -> HttpResponse:
        adapter = get_adapter(self.request)
        # This comes first, so that a second tap never finds the password new and the name still locked out.
        adapter.lift_lock_out(self.request, form.user)
        try:
            adapter.set_password(form.user, form.cleaned_data["new_password1"])
        except PasswordAlreadyChanged:
            self.validlink = False
            return self.render_to_response(self.get_context_data())
        # Whoever knew the old password may have linked their own.
        SocialAccount.objects.filter(user=form.user).delete()
        del self.request.session[INTERNAL_RESET_SESSION_TOKEN]
        adapter.login(self.request, form.user)
        return redirect("home")

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        if not self.validlink and self._was_used_by_this_visitor():
            return redirect("home")
        return super().render_to_response(context, **kwargs)

    def _was_used_by_this_visitor(self) -> bool:
        """Whether they have set the password already. If their browser missed that login, this logs them in."""
        if self.request.method == "POST":
            return _log_in_with_new_password(self.request, self.request.POST.get("username", ""), "new_password1")
        is_the_forms_address = self.kwargs["token"] == self.reset_url_token
        return bool(is_the_forms_address and self.request.user == self.user)
