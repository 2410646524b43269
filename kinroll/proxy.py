from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def assume_https(get_response: View) -> View:
    """Some tunnels do not say that they were reached by https, and would be redirected to it for ever."""

    def middleware(request: HttpRequest) -> HttpResponse:
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return get_response(request)

    return middleware
