"""Reading a request."""

import re
from uuid import UUID

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.middleware import HtmxDetails

from accounts.models import User


class Request(HttpRequest):
    """A request as the middleware hands it to a view that needs a login."""

    user: User
    htmx: HtmxDetails


def post_or_none(request: HttpRequest) -> QueryDict | None:
    """The data for a Django form. None leaves it unbound."""
    return request.POST if request.method == "POST" else None


def posted_id(request: HttpRequest, name: str = "token") -> UUID:
    try:
        return UUID(request.POST.get(name, ""))
    except ValueError:
        raise BadRequest(f"The form has no {name}.") from None


def posted_number(request: HttpRequest, name: str) -> int:
    text = request.POST.get(name, "")
    if not re.fullmatch(r"[0-9]{1,15}", text):
        raise BadRequest(f"The form has no {name}.")
    return int(text)


def way_back(request: HttpRequest, otherwise: str) -> str:
    """The page that a form asks to return to, if it is one of this site's."""
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None) and back.isprintable()
    return back if is_ours else otherwise


def public_url(request: HttpRequest, path: str) -> str:
    """A link to give to other people."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    return request.build_absolute_uri(path)
