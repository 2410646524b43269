"""The stream that tells an open page when to fetch itself again. It says only "changed", so it holds no secret."""

import asyncio
import time
from collections.abc import AsyncGenerator
from uuid import UUID

from django.http import HttpResponseBase
from django.views.decorators.http import require_GET

from campaigns.access import as_member
from campaigns.models import Member
from common.refusals import TooOften
from common.requests import Request
from common.streaming import event_stream

from .watcher import WATCHER

# A comment is sent this often, so that proxies keep the stream open and the page knows that it still is.
SECONDS_BETWEEN_COMMENTS = 15.0
# The page then opens another, for which its login is checked again.
MOST_SECONDS_OPEN = 10 * 60
# For one member, in one server process.
MOST_STREAMS = 50


@require_GET
def stream(request: Request, campaign_id: UUID) -> HttpResponseBase:
    member = as_member(request, campaign_id)
    if WATCHER.count_for(member) >= MOST_STREAMS:
        raise TooOften("You have too many pages of this campaign open.")
    return event_stream(request, _messages(member))


async def _messages(member: Member) -> AsyncGenerator[str, None]:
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
