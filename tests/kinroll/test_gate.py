"""What stands between the network and Django."""

import asyncio
import json
import threading

import pytest

from common.limits import MOST_BYTES
from common.streaming import EVENTS
from kinroll.serving import gate

GONE = {"type": "http.disconnect"}


class Echo:
    """A WSGI application that keeps what it was given."""

    def __init__(self, status="200 OK", events=None):
        self.status = status
        self.events = events
        self.requests = []

    def __call__(self, environ, start_response):
        self.requests.append({**environ, "body": environ["wsgi.input"].read(), "thread": threading.get_ident()})
        environ["asgi.scope"][EVENTS] = self.events
        start_response(self.status, [])
        return [b"page"]


async def post(application, pieces, headers=(), path="/", query=b""):
    """Send these pieces and then stall. Returns the response's status and body."""
    sent = []
    waiting = list(pieces)

    async def receive():
        return waiting.pop(0) if waiting else await asyncio.Future()

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "http_version": "1.1", "path": path, "query_string": query}
    await application({**scope, "headers": list(headers)}, receive, send)
    return sent[0]["status"], b"".join(message["body"] for message in sent[1:])


def piece(size, more=True):
    return {"type": "http.request", "body": bytes(size), "more_body": more}


def in_a_loop(coroutine):
    loop = asyncio.new_event_loop()
    try:
        return loop.run_until_complete(coroutine)
    finally:
        loop.close()


def through_the_gate(view, *pieces, **request):
    return in_a_loop(post(gate.Gate(view), pieces, **request))


@pytest.mark.parametrize("sizes", [[0], [10, 5], [2**18], [2**18, 2**19, 1]])
def test_a_body_arrives_whole_and_with_its_length(sizes):
    view = Echo()

    through_the_gate(view, *(piece(size) for size in sizes), piece(0, more=False))

    (request,) = view.requests
    assert (len(request["body"]), request["CONTENT_LENGTH"]) == (sum(sizes), str(sum(sizes)))


@pytest.mark.parametrize(
    ("pieces", "status"),
    [([piece(10)], 408), ([piece(10), GONE], 400), ([piece(MOST_BYTES), piece(1), piece(1, more=False)], 413)],
    ids=["stalled", "broken off", "too large"],
)
def test_a_body_that_is_not_whole_never_reaches_a_view(monkeypatch, pieces, status):
    monkeypatch.setattr(gate, "MOST_SECONDS_STALLED", 0.01)
    view = Echo()

    assert through_the_gate(view, *pieces)[0] == status
    assert view.requests == []


def test_the_api_is_turned_away_in_json():
    _, body = through_the_gate(Echo(), piece(10), GONE, path="/api/v1/party/actions/throw")

    assert "broken off" in json.loads(body)["detail"]


def test_a_body_that_is_declared_too_large_is_not_read():
    view = Echo()

    through_the_gate(view, piece(10), headers=[(b"content-length", b"%d" % (MOST_BYTES + 1))])

    assert (view.requests[0]["body"], view.requests[0]["CONTENT_LENGTH"]) == (b"", str(MOST_BYTES + 1))


def test_a_client_cannot_add_to_the_proxys_header():
    view = Echo()
    headers = [(b"x-forwarded-for", b"192.0.2.1"), (b"x_forwarded_for", b"192.0.2.99")]

    through_the_gate(view, piece(0, more=False), headers=headers)

    assert view.requests[0]["HTTP_X_FORWARDED_FOR"] == "192.0.2.1"


def test_a_query_may_hold_bytes_that_are_not_ascii():
    view = Echo()

    through_the_gate(view, piece(0, more=False), query="a=%20&b=é".encode())

    assert view.requests[0]["QUERY_STRING"] == "a=%20&b=%C3%A9"


def test_a_crowd_shares_a_fixed_pool_of_threads():
    view = Echo()

    async def crowd():
        application = gate.Gate(view)
        await asyncio.gather(*(post(application, [piece(0, more=False)]) for _ in range(100)))

    in_a_loop(crowd())

    assert len(view.requests) == 100
    assert len({request["thread"] for request in view.requests}) <= gate.THREADS


async def two_events():
    yield "one "
    yield "two"


@pytest.mark.parametrize(("status", "body"), [("200 OK", b"one two"), ("503 Service Unavailable", b"page")])
def test_a_views_events_are_sent_unless_its_response_was_replaced(status, body):
    assert through_the_gate(Echo(status, two_events()), piece(0, more=False))[1] == body


def test_events_end_when_the_client_goes():
    ended = []

    async def endless():
        try:
            yield "one"
            await asyncio.Future()
        finally:
            ended.append(True)

    through_the_gate(Echo(events=endless()), piece(0, more=False), GONE)

    assert ended == [True]
