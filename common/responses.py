"""Responses that several apps give."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from .requests import way_back

API = "/api/"
_OPTION_KEY = re.compile(r"[a-z0-9_.-]{0,60}|True|False")


def not_saved(request: HttpRequest, reason: str, status: int, log_in: bool = False) -> HttpResponse:
    """Turn a request away without losing what was typed.

    htmx leaves the form as it is and shows the reason. A plain form's page is gone, so its text is shown again.
    """
    if HtmxDetails(request):
        return _leave_the_page_alone(reason, status)
    context = {"reason": reason, "typed": _typed_texts(request), "log_in": log_in}
    return render(request, "common/not_saved.html", context, status=status)


def out_of_order(request: HttpRequest, reason: str) -> HttpResponse:
    """The same for when the database or the disk has failed, so it reads neither the user nor an upload."""
    if HtmxDetails(request) or request.path.startswith(API):
        return _leave_the_page_alone(reason, 503)
    is_a_plain_form = request.content_type == "application/x-www-form-urlencoded"
    context = {"request": request, "reason": reason, "typed": _typed_texts(request) if is_a_plain_form else []}
    return HttpResponse(render_to_string("common/not_saved.html", context), status=503)


def _leave_the_page_alone(reason: str, status: int) -> HttpResponse:
    headers = {"HX-Reswap": "none", "HX-Push-Url": "false"}
    return HttpResponse(reason, content_type="text/plain; charset=utf-8", status=status, headers=headers)


def _typed_texts(request: HttpRequest) -> list[str]:
    """The words typed into comments, answers and tables. Passwords and tokens are never shown again."""
    texts = []
    for name, values in request.POST.lists():
        if name == "text" or name.startswith(("q.", "form-")):
            texts += [value for value in values if not _OPTION_KEY.fullmatch(value.strip())]
    return texts


def leave_for(request: HttpRequest, url: str) -> HttpResponse:
    """Send the whole window to another page, even if htmx asked for only a part of this one."""
    return HttpResponseClientRedirect(url) if HtmxDetails(request) else redirect(url)


def done(request: HttpRequest, otherwise: str) -> HttpResponse:
    """After a write from a live screen. With scripts it updates itself, and without them it is loaded again."""
    return HttpResponse(status=204) if HtmxDetails(request) else redirect(way_back(request, otherwise))


def download(content: bytes, name: str, content_type: str) -> HttpResponse:
    printable = "".join(filter(str.isprintable, name))
    filename = re.sub(r'[\\/:*?"<>|]', "-", printable).lstrip(". ")
    disposition = content_disposition_header(as_attachment=True, filename=filename) or "attachment"
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition})
