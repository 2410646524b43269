from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.http import not_saved

from .locking import Refused


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refused write's reason, so that no view has to."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return not_saved(request, str(exception), 409) if isinstance(exception, Refused) else None
