"""The admin's page. Its forms share one address, and are told apart by their buttons."""

from datetime import date
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from accounts import mail, sending
from accounts.forms import PasswordCheckForm
from accounts.limits import spend
from accounts.models import users_named
from accounts.site_admin import reset_path
from common.requests import Request, public_url
from kinroll import keeping

from .checks import all_checks


class TestMailForm(forms.Form):
    address = forms.EmailField(label="Send it to")


def site_admin(request: Request) -> HttpResponseBase:
    if not request.user.is_superuser:
        raise Http404
    if "test_mail" in request.POST and settings.MAIL_IS_SET_UP:
        return _send_a_test(request)
    if "resume" in request.POST:
        sending.resume()
        messages.success(request, "This site now sends mail and posts to Discord.")
        return redirect("site-admin")
    if "backup" in request.POST:
        return _download_a_backup(request)
    return _page(request, **_reset_link(request))


def _page(request: Request, status: int = 200, **shown: Any) -> HttpResponse:
    paused = sending.is_paused()
    may_mail = settings.MAIL_IS_SET_UP and not paused
    context = {
        "paused": paused,
        "checks": all_checks(request),
        "mail_form": TestMailForm(initial={"address": request.user.email}) if may_mail else None,
        "backup_form": PasswordCheckForm(request.user, None),
        **shown,
    }
    return render(request, "account/admin.html", context, status=status)


def _reset_link(request: Request) -> dict[str, Any]:
    name = request.POST.get("username", "").replace("\0", "").strip()
    users = users_named(name)
    if not users:
        return {"name": name}
    return {
        "accepted": True,
        "name": name,
        "owner": users[0].username,
        "link": public_url(request, reset_path(users[0])),
    }


def _send_a_test(request: Request) -> HttpResponse:
    form = TestMailForm(request.POST)
    if not form.is_valid():
        return _page(request, status=422, mail_form=form)
    spend("test_mail", request.user.pk)
    mail.send_a_test.enqueue(form.cleaned_data["address"])
    messages.success(request, "The test is on its way. This page will say whether the mail server took it.")
    return redirect("site-admin")


def _download_a_backup(request: Request) -> HttpResponseBase:
    # It holds every password's hash and every GM's secrets.
    form = PasswordCheckForm(request.user, request.POST)
    if not form.is_valid():
        return _page(request, status=422, backup_form=form)
    backup = keeping.for_download().open("rb")
    # It is compressed already, and its own type keeps a browser from unpacking it.
    name = f"kinroll-{date.today()}.kinroll"
    return FileResponse(backup, as_attachment=True, filename=name, content_type="application/octet-stream")
