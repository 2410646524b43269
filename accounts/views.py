from django.http import HttpRequest, HttpResponse

from .http import not_saved


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if not request.user.is_authenticated and request.resolver_match:
        needs_login = getattr(request.resolver_match.func, "login_required", True)
        if needs_login:
            return not_saved(request, "You are logged out.", 401, log_in=True)
    return not_saved(request, "This page is older than your login, or cookies are blocked. Reload it.", 403)
