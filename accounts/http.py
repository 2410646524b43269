import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django_htmx.middleware import HtmxDetails

from .models import User


class Request(HttpRequest):
    """A request as the middleware hands it to a view that needs a login."""

    user: User
    htmx: HtmxDetails


def not_saved(request: HttpRequest, reason: str, status: int, log_in: bool = False) -> HttpResponse:
    """Turn a request away without losing what was typed.

    htmx leaves the form as it is and shows the reason. A plain form's page is gone, so its text is shown again.
    """
    if HtmxDetails(request):
        headers = {"HX-Reswap": "none", "HX-Push-Url": "false"}
        return HttpResponse(reason, content_type="text/plain; charset=utf-8", status=status, headers=headers)
    typed = [
        value
        for name, values in request.POST.lists()
        for value in values
        # Words that were typed, and not the keys of options. Passwords and tokens are never shown again.
        if (name == "text" or name.startswith(("q.", "form-")))
        and not re.fullmatch(r"[a-z0-9_.-]{0,60}|True|False", value.strip())
    ]
    return render(request, "not_saved.html", {"reason": reason, "typed": typed, "log_in": log_in}, status=status)


def way_back(request: HttpRequest, otherwise: str) -> str:
    """The page that a form asks to return to, if it is one of this site's."""
    back = request.POST.get("next", "")
    ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None) and back.isprintable()
    return back if ours else otherwise


def download(content: bytes, name: str, content_type: str) -> HttpResponse:
    safe = re.sub(r'[\\/:*?"<>|]', "-", "".join(filter(str.isprintable, name))).lstrip(". ")
    headers = {"Content-Disposition": content_disposition_header(True, safe) or "attachment"}
    return HttpResponse(content, content_type=content_type, headers=headers)


def public(request: HttpRequest, path: str) -> str:
    """A link to give to other people."""
    return str(settings.PUBLIC_URL + path) if settings.PUBLIC_URL else request.build_absolute_uri(path)
