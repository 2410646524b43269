"""What stands between the network and Django, so that no client can tie up a thread or fill the disk."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from kinroll.web.limits import MOST_BYTES

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]

# Django gives each request a thread and a database connection, so only this many run at once in a process.
MOST_AT_ONCE = 8
# How long a request's body may pause, and how long all of it may take.
MOST_SECONDS_STALLED = 30.0
MOST_SECONDS_SENDING = 15 * 60.0

_DISCONNECT = {"type": "http.disconnect"}


class Gate:
    def __init__(self, django: Application) -> None:
        self.django = django
        self.turns = asyncio.Semaphore(MOST_AT_ONCE)

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.django(scope, receive, send)
            return
        request = _Request(self.turns, receive, send, _declared_length(scope))
        try:
            await self.django(scope, request.receive, request.send)
        finally:
            request.end_turn()


def _declared_length(scope: dict[str, Any]) -> int:
    length = dict(scope["headers"]).get(b"content-length", b"")
    return int(length) if length.isdigit() else 0


class _Request:
    """One request's messages. It takes a turn once its body is here, and ends it as its response begins."""

    def __init__(self, turns: asyncio.Semaphore, receive: Receive, send: Send, declared_length: int) -> None:
        self._turns = turns
        self._receive = receive
        self._send = send
        self._declared_length = declared_length
        self._deadline = asyncio.get_running_loop().time() + MOST_SECONDS_SENDING
        self._length = 0
        self._has_its_body = False
        self._has_a_turn = False

    async def receive(self) -> Message:
        if self._has_its_body:
            return await self._disconnection()
        message = await self._next_piece()
        if message["type"] == "http.request" and not message.get("more_body"):
            self._has_its_body = True
            await self._turns.acquire()
            self._has_a_turn = True
        return message

    async def _disconnection(self) -> Message:
        """Wait for the client to go. Until then, whatever is left of a body that is too large is thrown away."""
        while True:
            message = await self._receive()
            if message["type"] != "http.request":
                return message

    async def _next_piece(self) -> Message:
        if self._declared_length > MOST_BYTES:
            # Django is given none of it, and answers from the declared length.
            return {"type": "http.request"}
        seconds_left = self._deadline - asyncio.get_running_loop().time()
        try:
            message = await asyncio.wait_for(self._receive(), min(MOST_SECONDS_STALLED, seconds_left))
        except TimeoutError:
            return await self._turn_away(408, "The upload stalled, so nothing was saved. Try again.")
        self._length += len(message.get("body", b""))
        if self._length > MOST_BYTES:
            return await self._turn_away(413, "That is too large to upload.")
        return message

    async def _turn_away(self, status: int, reason: str) -> Message:
        """Answer the client, and tell Django that it has gone."""
        headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
        await self._send({"type": "http.response.start", "status": status, "headers": headers})
        await self._send({"type": "http.response.body", "body": reason.encode()})
        return _DISCONNECT

    async def send(self, message: Message) -> None:
        self.end_turn()
        await self._send(message)

    def end_turn(self) -> None:
        if self._has_a_turn:
            self._has_a_turn = False
            self._turns.release()
