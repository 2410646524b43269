"""Middleware for serving behind an https proxy or tunnel."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def assume_https(get_response: View) -> View:
    """Take a request to have come by https unless the proxy says otherwise.

    Some tunnels do not say how they were reached, and would be redirected to https for ever.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return get_response(request)

    return middleware
