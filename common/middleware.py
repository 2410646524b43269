"""What happens around every view: the login check, and turning a request away with a reason."""

from collections.abc import Callable
from datetime import date
from pathlib import PurePosixPath
from typing import TypeVar

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import is_valid_path, reverse
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django_htmx.middleware import HtmxDetails

from .limits import MOST_BYTES
from .refusals import Refused, TooOften
from .responses import API, not_saved

AnyView = TypeVar("AnyView", bound=Callable[..., HttpResponseBase])


class LoginMiddleware(LoginRequiredMiddleware):
    """Every view needs a login unless it says otherwise."""

    def handle_no_permission(  # type: ignore[override]
        self, request: HttpRequest, view_func: Callable[..., HttpResponseBase]
    ) -> HttpResponseBase:
        return ask_to_log_in(request)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        # The database may be what failed.
        if response.status_code >= 500:
            return response
        # Saving the session restarts its life, so a login lapses only after months without a visit.
        this_month = f"{date.today():%Y-%m}"
        if request.session.accessed and request.user.is_authenticated and request.session.get("month") != this_month:
            request.session["month"] = this_month
        # One URL serves both a page and its partial, so the browser must not show a stored one in place of the other.
        patch_vary_headers(response, ["HX-Request"])
        patch_cache_control(response, private=True, no_cache=True)
        return response


class RefusalMiddleware(MiddlewareMixin):
    """Shows why a request was refused."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # Each upload has a lower limit of its own, but that is checked only once the whole file is on disk.
        length = request.META.get("CONTENT_LENGTH") or "0"
        if length.isdecimal() and int(length) > MOST_BYTES:
            return render(request, "413.html", status=413)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refused):
            return not_saved(request, str(exception), 409)
        if isinstance(exception, TooOften):
            response = not_saved(request, str(exception), 429)
            response["Retry-After"] = "60"
            return response
        return None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        # A reload, a bookmark or a login's redirect can open an address that takes only posts.
        if response.status_code != 405 or request.method != "GET" or request.path.startswith(API):
            return response
        page = render(request, "405.html", {"way_on": _page_above(request.path)}, status=405)
        page["Allow"] = response.get("Allow", "POST")
        return page


def _page_above(path: str) -> str:
    """The nearest address that this one is under. A form's address is under that of the page that holds it."""
    for parent in PurePosixPath(path).parents:
        if is_valid_path(f"{parent}/"):
            return f"{parent}/"
    return reverse("home")


def ask_to_log_in(request: HttpRequest) -> HttpResponse:
    # A redirect would drop what was posted, or put the login page inside a partial.
    if request.method == "POST" or HtmxDetails(request):
        return _logged_out(request)
    return redirect_to_login(request.get_full_path())


def logs_in(view: AnyView) -> AnyView:
    """Mark a view whose form logs its sender in, and which sends on whoever opens it after that."""
    view.logs_in = True  # type: ignore[attr-defined]
    return view


def wrong_address(used: str) -> str:
    known = f"its address is {settings.PUBLIC_URL}" if settings.PUBLIC_URL else "it has been given no public address"
    return (
        f"You came from {used[:100]}, which this site does not know as its own: {known}. "
        "If that is how people reach it, its admin must save it as KINROLL_URL, and start Kinroll again."
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """The view that Django's CSRF middleware shows."""
    if reason.startswith("Origin checking failed"):
        return not_saved(request, wrong_address(request.headers["Origin"]), 403)
    view = request.resolver_match.func if request.resolver_match else None
    logged_in = request.user.is_authenticated
    if view and not logged_in and getattr(view, "login_required", True):
        return _logged_out(request)
    # A login changes the CSRF token, so a second tap can come with the new cookie and the old form.
    if logged_in and getattr(view, "logs_in", False):
        return redirect(request.get_full_path())
    return not_saved(request, "This page is older than your login, or cookies are blocked. Reload it.", 403)


def _logged_out(request: HttpRequest) -> HttpResponse:
    return not_saved(request, "You are logged out.", 401, log_in=True)
