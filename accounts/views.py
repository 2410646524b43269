import hashlib
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.views import PasswordResetConfirmView, PasswordResetView
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy

from .forms import MailForm
from .http import Request, not_saved
from .mail import QUIET_SECONDS


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if not request.user.is_authenticated and request.resolver_match:
        needs_login = getattr(request.resolver_match.func, "login_required", True)
        if needs_login:
            return not_saved(request, "You are logged out.", 401, log_in=True)
    return not_saved(request, "This page is older than your login, or cookies are blocked. Reload it.", 403)


def account(request: Request) -> HttpResponse:
    form = MailForm(request.POST if request.method == "POST" else None, instance=request.user)
    if form.is_valid():
        form.save(commit=False).save(update_fields=MailForm.Meta.fields)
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
        # One mail to an address in a while, and nothing that tells whether it has an account.
        address = hashlib.sha256(form.cleaned_data["email"].lower().encode()).hexdigest()
        messages.success(self.request, "If an account has that address, a link is on its way.")
        if not cache.add(f"reset:{address}", True, QUIET_SECONDS):
            return redirect(self.get_success_url())
        self.extra_email_context = {"site": settings.PUBLIC_URL}
        return super().form_valid(form)


class NewPassword(PasswordResetConfirmView):
    template_name = "account/new_password.html"
    post_reset_login = True
    success_url = reverse_lazy("home")
