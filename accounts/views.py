"""A user's own account, and resetting a password by mail."""

import hashlib
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.views import PasswordResetConfirmView, PasswordResetView
from django.core.cache import cache
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy

from kinroll.web.requests import Request, post_or_none

from .forms import MailForm
from .mail import QUIET_SECONDS


def account(request: Request) -> HttpResponse:
    form = MailForm(post_or_none(request), instance=request.user)
    if form.is_valid():
        user = form.save(commit=False)
        user.save(update_fields=MailForm.Meta.fields)
        messages.success(request, "Saved.")
        return redirect("account")
    context = {"form": form, "mail": settings.MAIL_IS_SET_UP}
    return render(request, "account/account.html", context, status=422 if form.errors else 200)


class ForgottenPassword(PasswordResetView):
    template_name = "account/forgotten.html"
    email_template_name = "account/reset_mail.txt"
    subject_template_name = "account/reset_subject.txt"
    success_url = reverse_lazy("account_login")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "mail": settings.MAIL_IS_SET_UP}

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        if not settings.MAIL_IS_SET_UP:
            raise Http404
        # The answer is always the same, so that it does not tell whether the address has an account.
        messages.success(self.request, "If an account has that address, a link is on its way.")
        address = form.cleaned_data["email"].lower()
        address_digest = hashlib.sha256(address.encode()).hexdigest()
        first_in_a_while = cache.add(f"reset:{address_digest}", True, QUIET_SECONDS)
        if not first_in_a_while:
            return redirect(self.get_success_url())
        self.extra_email_context = {"site": settings.PUBLIC_URL}
        return super().form_valid(form)


class NewPassword(PasswordResetConfirmView):
    template_name = "account/new_password.html"
    post_reset_login = True
    success_url = reverse_lazy("home")
