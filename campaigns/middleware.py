from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.http import not_saved
from accounts.limits import TooOften

from .locking import Refused


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refused write's reason, so that no view has to."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, TooOften):
            response = not_saved(request, str(exception), 429)
            response["Retry-After"] = "60"
            return response
        return not_saved(request, str(exception), 409) if isinstance(exception, Refused) else None
