"""Middleware for serving behind an https proxy or tunnel."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from .requests import is_straight_from_the_internet

View = Callable[[HttpRequest], HttpResponse]


def trust_the_proxy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        # Some tunnels do not say how they were reached, and would be redirected to https for ever.
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        # Rate limits count by this. Someone who has gone round the proxy must not be able to choose it.
        if is_straight_from_the_internet(request):
            request.META["HTTP_X_FORWARDED_FOR"] = request.META["REMOTE_ADDR"]
        return get_response(request)

    return middleware
