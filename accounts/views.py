"""A user's own account, and the page that confirms their mail address."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from common.requests import Request, post_or_none

from . import addresses
from .forms import MailForm


def account(request: Request) -> HttpResponse:
    if request.method == "POST" and not settings.MAIL_IS_SET_UP:
        raise Http404
    form = MailForm(request.user, post_or_none(request))
    if form.is_valid():
        _save(request, form)
        messages.success(request, "Saved.")
        return redirect("account")
    context = {"form": form, "mail": settings.MAIL_IS_SET_UP}
    return render(request, "account/account.html", context, status=422 if form.errors else 200)


def _save(request: Request, form: MailForm) -> None:
    user = request.user
    address = form.cleaned_data["email"]
    if form.changes_address():
        if address:
            addresses.ask_to_confirm(request, address)
        else:
            addresses.remove(user)
    user.wants_mail = form.cleaned_data["wants_mail"]
    user.save(update_fields=["wants_mail"])


def confirm_email(request: Request, token: str) -> HttpResponse:
    """It needs the user's login, so that a stranger who gets the link through a typing slip cannot use it."""
    address = addresses.address_in(token, request.user)
    if not address or request.method != "POST":
        return render(request, "account/confirm_email.html", {"address": address})
    addresses.confirm(request.user, address)
    messages.success(request, "Your address is confirmed.")
    return redirect("account")
