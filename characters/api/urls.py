"""The API's routes, and its faults in JSON."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import re_path
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, ValidationError

from common.refusals import Refused, TooOften

from . import family, journal, playing, reading
from .tokens import Bearer

api = NinjaAPI(title="Kinroll", version="1", auth=Bearer(), docs_url=None, urls_namespace="api")
api.add_router("", reading.router)
api.add_router("", playing.router)
api.add_router("", journal.router)
api.add_router("", family.router)


def _fault(request: HttpRequest, status: int, detail: str, **headers: str) -> HttpResponse:
    response = api.create_response(request, {"detail": detail}, status=status)
    for name, value in headers.items():
        response[name] = value
    return response


@api.exception_handler(AuthenticationError)
def _no_token(request: HttpRequest, fault: Any) -> HttpResponse:
    detail = "Send a valid token, as “Authorization: Bearer TOKEN”."
    return _fault(request, 401, detail, **{"WWW-Authenticate": "Bearer"})


@api.exception_handler(Http404)
def _not_found(request: HttpRequest, fault: Any) -> HttpResponse:
    return _fault(request, 404, "There is no such thing, or it is not yours to see.")


@api.exception_handler(Refused)
def _refused(request: HttpRequest, fault: Any) -> HttpResponse:
    return _fault(request, 409, str(fault))


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, fault: Any) -> HttpResponse:
    faults = [f"{str(error['loc'][-1])[:40]}: {error['msg']}." for error in fault.errors[:10]]
    return _fault(request, 422, " ".join(faults))


@api.exception_handler(playing.Unanswered)
def _unanswered(request: HttpRequest, unanswered: Any) -> HttpResponse:
    return api.create_response(request, unanswered.fault, status=422)


@api.exception_handler(TooOften)
def _too_often(request: HttpRequest, fault: Any) -> HttpResponse:
    return _fault(request, 429, str(fault), **{"Retry-After": "60"})


@csrf_exempt
def _no_such_route(request: HttpRequest) -> HttpResponse:
    try:
        token = Bearer()(request)
    except TooOften as fault:
        return _too_often(request, fault)
    return _not_found(request, None) if token else _no_token(request, None)


def _open_to_tokens(routes: list[Any]) -> list[Any]:
    """A token stands in for the login."""
    for route in routes:
        login_not_required(route.callback)
    return routes


# Ninja's own root would answer in HTML. It stays, behind the route for all else, as the schema reverses its name.
(*_routes, _root), app_name, _ = api.urls
urlpatterns = _open_to_tokens([*_routes, re_path("", _no_such_route), _root])
