"""What stands between the network and Django."""

import asyncio

from kinroll.serving import gate
from kinroll.web.limits import MOST_BYTES


async def reads_the_body(scope, receive, send):
    """An application that behaves as Django does."""
    length = 0
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return
        length += len(message.get("body", b""))
        if not message.get("more_body"):
            break
    await send({"type": "http.response.start", "status": 200, "length": length})


async def post(application, pieces, headers=()):
    """Send these pieces and then stall, unless the last says that it is the last. Returns the response's start."""
    sent = []
    waiting = list(pieces)

    async def receive():
        return waiting.pop(0) if waiting else await asyncio.Future()

    async def send(message):
        sent.append(message)

    await application({"type": "http", "headers": list(headers)}, receive, send)
    return sent[0]


def piece(size, more=True):
    return {"type": "http.request", "body": bytes(size), "more_body": more}


def in_a_loop(coroutine):
    loop = asyncio.new_event_loop()
    try:
        return loop.run_until_complete(coroutine)
    finally:
        loop.close()


def test_a_stalled_upload_times_out(monkeypatch):
    monkeypatch.setattr(gate, "MOST_SECONDS_STALLED", 0.01)

    assert in_a_loop(post(gate.Gate(reads_the_body), [piece(10)]))["status"] == 408


def test_a_body_with_no_declared_length_is_cut_off_at_the_limit():
    pieces = [piece(MOST_BYTES), piece(1), piece(1, more=False)]

    assert in_a_loop(post(gate.Gate(reads_the_body), pieces))["status"] == 413


def test_a_body_that_is_declared_too_large_is_not_read():
    headers = [(b"content-length", str(MOST_BYTES + 1).encode())]

    assert in_a_loop(post(gate.Gate(reads_the_body), [piece(10)], headers))["length"] == 0


def test_only_so_many_requests_run_at_once():
    running = []
    counts = []

    async def slow(scope, receive, send):
        await receive()
        running.append(scope)
        await asyncio.sleep(0)
        counts.append(len(running))
        running.pop()
        await send({"type": "http.response.start", "status": 200})

    async def crowd():
        application = gate.Gate(slow)
        return await asyncio.gather(*(post(application, [piece(0, more=False)]) for _ in range(30)))

    responses = in_a_loop(crowd())

    assert len(responses) == 30
    assert max(counts) <= gate.MOST_AT_ONCE
