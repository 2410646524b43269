from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.http import not_saved
from accounts.limits import TooOften

from .locking import Refused

MOST_BYTES = 32 * 2**20


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refused write's reason, so that no view has to."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # Each upload has a lower limit of its own, but that is checked only once the whole file is on disk.
        length = request.META.get("CONTENT_LENGTH") or "0"
        return render(request, "413.html", status=413) if length.isdecimal() and int(length) > MOST_BYTES else None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, TooOften):
            response = not_saved(request, str(exception), 429)
            response["Retry-After"] = "60"
            return response
        return not_saved(request, str(exception), 409) if isinstance(exception, Refused) else None
