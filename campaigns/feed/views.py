"""The stream that tells an open page when to fetch itself again. It says only "changed", so it holds no secret."""

import asyncio
import time
from collections.abc import AsyncIterator
from uuid import UUID

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db import connections
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.views.decorators.http import require_GET

from campaigns.access import as_member
from campaigns.models import Member
from kinroll.web.refusals import TooOften
from kinroll.web.requests import Request
from kinroll.web.streaming import EVENT_STREAM

from .watcher import WATCHER

# A comment is sent this often, so that proxies keep the stream open and the page knows that it still is.
SECONDS_BETWEEN_COMMENTS = 15.0
# The page then opens another, for which its login is checked again.
MOST_SECONDS_OPEN = 10 * 60
# For one member, in one server process.
MOST_STREAMS = 200


@require_GET
def stream(request: Request, campaign_id: UUID) -> HttpResponseBase:
    member = as_member(request, campaign_id)
    if not isinstance(request, ASGIRequest):
        # Under WSGI each stream would take a thread. This answer tells the page to poll.
        return HttpResponse(status=204)
    if WATCHER.count_for(member) >= MOST_STREAMS:
        raise TooOften("You have too many pages of this campaign open.")
    # nginx reads this header, and does not hold the messages back.
    return StreamingHttpResponse(_messages(member), content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})


async def _messages(member: Member) -> AsyncIterator[str]:
    # The request's own connection would otherwise be held for as long as the stream is.
    await sync_to_async(connections.close_all)()
    closes_at = time.monotonic() + MOST_SECONDS_OPEN
    with WATCHER.listening(member) as listener:
        yield ": open\n\n"
        while time.monotonic() < closes_at:
            try:
                await asyncio.wait_for(listener.changed.wait(), SECONDS_BETWEEN_COMMENTS)
            except TimeoutError:
                yield ": open\n\n"
                continue
            if listener.pulse is None:
                return
            listener.changed.clear()
            yield "data: changed\n\n"
