"""The health check, and the pages for a request that failed."""

import sys

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import DisallowedHost
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views import defaults

from common.middleware import wrong_address
from common.responses import out_of_order

from . import health


@login_not_required
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        health.try_a_write()
    except (Error, OSError) as fault:
        reason = health.why_out_of_order(fault) or health.DATABASE_AWAY
        return HttpResponse(f"{reason}\n", content_type="text/plain; charset=utf-8", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


def server_error(request: HttpRequest) -> HttpResponse:
    reason = health.why_out_of_order(sys.exception())
    return out_of_order(request, reason) if reason else defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not isinstance(exception, DisallowedHost):
        return defaults.bad_request(request, exception)
    reason = wrong_address(request.headers.get("Host", ""))
    return HttpResponse(reason, content_type="text/plain; charset=utf-8", status=400)
