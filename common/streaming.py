"""Responses that stay open, and compression that spares them."""

from collections.abc import AsyncGenerator

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware

EVENT_STREAM = "text/event-stream"
# The key in a request's ASGI scope under which a view leaves events for the gate to send.
EVENTS = "kinroll.events"
_SENT_AS_THEY_ARE = (EVENT_STREAM, "application/pdf", "application/zip", "image/jpeg", "application/octet-stream")


def event_stream(request: HttpRequest, events: AsyncGenerator[str, None]) -> HttpResponseBase:
    """The view's thread is free at once. Under a WSGI server there is no gate, and 204 tells the page to poll."""
    scope = request.META.get("asgi.scope", {})
    if EVENTS not in scope:
        return HttpResponse(status=204)
    scope[EVENTS] = events
    # nginx reads this header, and does not hold the events back.
    return StreamingHttpResponse((), content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})


class CompressUnlessLive(GZipMiddleware):
    """Compressing a stream would hold its events back. The other files are compressed already."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type") in _SENT_AS_THEY_ARE:
            return response
        return super().process_response(request, response)
