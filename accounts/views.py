from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from .forms import MailForm
from .http import Request, not_saved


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
