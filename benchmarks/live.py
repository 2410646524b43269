"""How long after a write the open streams hear of it."""

import selectors
import socket
import time
from contextlib import ExitStack
from itertools import cycle
from random import Random
from statistics import quantiles
from uuid import uuid4

from django.db import connection

from . import world
from .harness import Browser, Server

STREAMS = 200
MOST_SECONDS = 30


def live_milliseconds(server: Server, table: world.Table, writes: int) -> float:
    """The time from sending a write to "changed", for the slowest twentieth of the streams.

    On PostgreSQL, half of them are on a second server.
    """
    sessions = [world.log_in(character.owner) for character in table.characters if character.owner]
    with ExitStack() as opened:
        servers = [server]
        if connection.vendor == "postgresql":
            servers.append(opened.enter_context(Server()))
        path = f"{table.campaign.get_absolute_url()}stream/"
        readers = zip(range(STREAMS), cycle(servers), cycle(sessions), strict=False)
        streams = [opened.enter_context(_open(each.port, path, session)) for _, each, session in readers]
        writer = Browser(server.port, sessions[0])
        rng = Random(5)
        seconds = []
        for _ in range(writes):
            # The pause varies, so that a write does not always come at the same point between the watcher's looks.
            time.sleep(0.2 + rng.random() / 5)
            sent_at = time.perf_counter()
            reply = writer.send(f"{table.characters[0].get_absolute_url()}comment/", {"token": uuid4(), "text": "Hail"})
            assert reply.status == 302, reply.status
            seconds += [heard_at - sent_at for heard_at in _when_each_hears(streams)]
    return 1000 * quantiles(seconds, n=20)[-1]


def _open(port: int, path: str, session: str) -> socket.socket:
    stream = socket.create_connection(("127.0.0.1", port), MOST_SECONDS)
    stream.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: sessionid={session}\r\n\r\n".encode())
    received = b""
    while b": open" not in received:
        piece = stream.recv(4096)
        assert piece, received
        received += piece
    return stream


def _when_each_hears(streams: list[socket.socket]) -> list[float]:
    times = []
    with selectors.DefaultSelector() as waiting:
        for stream in streams:
            waiting.register(stream, selectors.EVENT_READ, stream)
        while waiting.get_map():
            ready = waiting.select(MOST_SECONDS)
            assert ready, "A stream never heard of the write."
            for key, _ in ready:
                piece = key.data.recv(4096)
                assert piece, "A stream closed."
                if b"data:" in piece:
                    times.append(time.perf_counter())
                    waiting.unregister(key.data)
    return times
