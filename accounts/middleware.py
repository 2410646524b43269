from collections.abc import Callable
from datetime import date

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_cache_control, patch_vary_headers
from django_htmx.middleware import HtmxDetails

from .http import not_saved


class LoginMiddleware(LoginRequiredMiddleware):
    """Every view needs a login unless it says otherwise."""

    def handle_no_permission(  # type: ignore[override]
        self, request: HttpRequest, view_func: Callable[..., HttpResponseBase]
    ) -> HttpResponseBase:
        # A redirect would drop what was posted, or put the login page inside a partial.
        if request.method == "POST" or HtmxDetails(request):
            return not_saved(request, "You are logged out.", 401, log_in=True)
        return super().handle_no_permission(request, view_func)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        # Saving the session restarts its life, so a login lapses only after months without a visit.
        this_month = f"{date.today():%Y-%m}"
        if request.session.accessed and request.user.is_authenticated and request.session.get("month") != this_month:
            request.session["month"] = this_month
        # One URL serves a page and its partial, and the Back button must be given neither stale.
        patch_vary_headers(response, ["HX-Request"])
        patch_cache_control(response, private=True, no_cache=True)
        return response
