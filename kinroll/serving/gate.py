"""What stands between the network and Django, so that no client can tie up a thread or fill the disk.

A request gets one of a fixed pool of threads only once its whole body is here. A thread never waits for a client.
"""

import asyncio
import json
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from contextlib import aclosing
from string import punctuation
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import quote

from a2wsgi import WSGIMiddleware

from common.limits import MOST_BYTES
from common.responses import API
from common.streaming import EVENTS
from kinroll.health import DISK_FULL

Scope = dict[str, Any]
Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# Each keeps its own connection to the database.
THREADS = 12
# How long a request's body may pause, and how long all of it may take.
MOST_SECONDS_STALLED = 30.0
MOST_SECONDS_SENDING = 15 * 60.0
# A larger body waits on disk, so that many slow uploads take little memory.
_PIECE = 2**18


class _TurnedAway(Exception):
    """Its arguments are a status and the reason."""


class Gate:
    def __init__(self, wsgi: Any) -> None:
        # With no bound on its queue, a slow download holds memory and not a thread.
        self.pool: Any = WSGIMiddleware(wsgi, workers=THREADS, send_queue_size=0)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.pool(scope, receive, send)
            return
        with SpooledTemporaryFile(_PIECE) as body:
            try:
                length = await _take_in(scope, receive, body)
            except _TurnedAway as refusal:
                await _turn_away(scope, send, *refusal.args)
                return
            events = await self._answer(_for_django(scope, length), body, send)
        if events:
            await _stream(events, receive, send)

    async def _answer(self, scope: Scope, body: IO[bytes], send: Send) -> AsyncGenerator[str, None] | None:
        """Send Django's response. If its view asked for a stream, this leaves it open and returns the events."""

        async def read() -> Message:
            piece = body.read(_PIECE)
            return {"type": "http.request", "body": piece, "more_body": len(piece) == _PIECE}

        async def write(message: Message) -> None:
            if message.get("status", 200) != 200:
                scope[EVENTS] = None
            if message["type"] == "http.response.start" or not scope[EVENTS]:
                await send(message)

        body.seek(0)
        await self.pool(scope, read, write)
        events: AsyncGenerator[str, None] | None = scope[EVENTS]
        return events


async def _take_in(scope: Scope, receive: Receive, body: IO[bytes]) -> int:
    """Store the request's body, and return its length. One that is declared too large is left for Django to refuse."""
    declared = dict(scope["headers"]).get(b"content-length", b"")
    if declared.isdigit() and int(declared) > MOST_BYTES:
        return int(declared)
    try:
        async with asyncio.timeout(MOST_SECONDS_SENDING):
            while await _take_a_piece(receive, body):
                pass
    except TimeoutError:
        raise _TurnedAway(408, "The upload stalled, so nothing was saved. Try again.") from None
    except OSError:
        raise _TurnedAway(503, DISK_FULL) from None
    return body.tell()


async def _take_a_piece(receive: Receive, body: IO[bytes]) -> bool:
    """Returns whether more is to come."""
    async with asyncio.timeout(MOST_SECONDS_STALLED):
        message = await receive()
    if message["type"] != "http.request":
        raise _TurnedAway(400, "The upload was broken off, so nothing was saved.")
    body.write(message.get("body", b""))
    if body.tell() > MOST_BYTES:
        raise _TurnedAway(413, "That is too large to upload.")
    return bool(message.get("more_body"))


def _for_django(scope: Scope, length: int) -> Scope:
    # WSGI cannot tell _ from - in a header's name, so a client could pass one off as the proxy's.
    headers = [(name, value) for name, value in scope["headers"] if b"_" not in name and name != b"content-length"]
    return {
        **scope,
        "headers": [*headers, (b"content-length", b"%d" % length)],
        "query_string": quote(scope["query_string"], safe=punctuation).encode(),
        EVENTS: None,
    }


async def _turn_away(scope: Scope, send: Send, status: int, reason: str) -> None:
    headers = {b"content-type": b"text/plain; charset=utf-8", b"connection": b"close"}
    if scope["path"].startswith(API):
        headers |= {b"content-type": b"application/json", b"access-control-allow-origin": b"*"}
        reason = json.dumps({"detail": reason})
    await send({"type": "http.response.start", "status": status, "headers": list(headers.items())})
    await send({"type": "http.response.body", "body": reason.encode()})


async def _stream(events: AsyncGenerator[str, None], receive: Receive, send: Send) -> None:
    """Send events until they end or the client goes."""

    async def relay() -> None:
        async with aclosing(events):
            async for event in events:
                await send({"type": "http.response.body", "body": event.encode(), "more_body": True})
        await send({"type": "http.response.body", "body": b""})

    async def until_the_client_goes() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    async with asyncio.TaskGroup() as group:
        relaying = group.create_task(relay())
        waiting = group.create_task(until_the_client_goes())
        relaying.add_done_callback(lambda _: waiting.cancel())
        waiting.add_done_callback(lambda _: relaying.cancel())
