"""Middleware for responses that are sent in pieces."""

from collections.abc import AsyncIterator, Callable, Iterator
from typing import Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

EVENT_STREAM = "text/event-stream"


class CompressUnlessLive(GZipMiddleware):
    """Compressing a stream would hold its messages back. A PDF is compressed already, and may be large."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type") in (EVENT_STREAM, "application/pdf"):
            return response
        return super().process_response(request, response)


def send_files_in_pieces(get_response: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    """Under ASGI, Django would read a whole file into memory before sending it."""

    def middleware(request: HttpRequest) -> Any:
        response = get_response(request)
        if isinstance(request, ASGIRequest) and response.streaming and not response.is_async:
            response.streaming_content = _pieces(response.streaming_content)
        return response

    return middleware


async def _pieces(content: Iterator[bytes]) -> AsyncIterator[bytes]:
    def read() -> bytes | None:
        return next(content, None)

    while (piece := await sync_to_async(read)()) is not None:
        yield piece
