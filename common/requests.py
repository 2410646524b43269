"""Reading a request."""

import json
import re
from ipaddress import ip_address
from typing import TYPE_CHECKING
from uuid import UUID, uuid5

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.middleware import HtmxDetails

if TYPE_CHECKING:
    from accounts.models import User

_NOT_CONTENT = ("csrfmiddlewaretoken", "token", "next")
_ADDED_BY_PROXIES = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP")


class Request(HttpRequest):
    """A request as the middleware hands it to a view that needs a login."""

    user: "User"
    htmx: HtmxDetails


def post_or_none(request: HttpRequest) -> QueryDict | None:
    """The data for a Django form. None leaves it unbound."""
    return request.POST if request.method == "POST" else None


def posted_uuid(request: HttpRequest, name: str) -> UUID:
    try:
        return UUID(request.POST.get(name, ""))
    except ValueError:
        raise BadRequest(f"The form has no {name}.") from None


def posted_id(request: HttpRequest) -> UUID:
    """The id of what a form asks for: the same if it is sent twice, but not if it is sent again with other content."""
    uploads = [[upload.name, upload.size] for _, files in request.FILES.lists() for upload in files]
    return one_use_id(posted_uuid(request, "token"), request.POST, uploads)


def one_use_id(token: UUID, fields: QueryDict, *more: object) -> UUID:
    content = {name: values for name, values in fields.lists() if name not in _NOT_CONTENT}
    return uuid5(token, json.dumps([content, *more], sort_keys=True, default=str))


def posted_number(request: HttpRequest, name: str) -> int:
    text = request.POST.get(name, "")
    if not re.fullmatch(r"[0-9]{1,15}", text):
        raise BadRequest(f"The form has no {name}.")
    return int(text)


def way_back(request: HttpRequest, otherwise: str) -> str:
    """The page that a form asks to return to, if it is one of this site's."""
    back = request.POST.get("next") or request.GET.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None) and back.isprintable()
    return back if is_ours else otherwise


def public_url(request: HttpRequest, path: str) -> str:
    """A link to give to other people."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    return request.build_absolute_uri(path)


def came_from_outside(request: HttpRequest) -> bool:
    return any(header in request.headers for header in _ADDED_BY_PROXIES) or is_straight_from_the_internet(request)


def is_straight_from_the_internet(request: HttpRequest) -> bool:
    try:
        return ip_address(request.META.get("REMOTE_ADDR", "").removeprefix("::ffff:")).is_global
    except ValueError:
        # It came by a socket file.
        return False
