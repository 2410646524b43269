"""Middleware that gives a program each of the API's faults in JSON, wherever it was found."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse

from .responses import API

View = Callable[[HttpRequest], HttpResponse]


def in_json(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_json = response.get("Content-Type", "").startswith("application/json")
        if response.status_code < 400 or is_json or not request.path.startswith(API):
            return response
        headers = {name: response[name] for name in ("Allow", "Retry-After") if name in response}
        return JsonResponse({"detail": _detail(response)}, status=response.status_code, headers=headers)

    return middleware


def _detail(response: HttpResponse) -> str:
    if "Allow" in response:
        return f"This route takes only {response['Allow']}."
    if response["Content-Type"].startswith("text/plain"):
        return response.content.decode()
    return f"{response.reason_phrase.capitalize()}."
