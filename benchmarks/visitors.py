"""The people who visit one server for `run.py`. For each line "KEY GAME", it takes a sample and prints its seconds.

Each tree's own Python runs it, so `benchmarks` and the apps below are that tree's. It may use only what both have.
"""

import html
import re
import sys
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

import django

django.setup()

from django.db.models import F  # noqa: E402

from benchmarks import world  # noqa: E402
from benchmarks.building import answer_every_step  # noqa: E402
from benchmarks.harness import Browser, Reply  # noqa: E402
from campaigns.models import Campaign  # noqa: E402

PORT = int(sys.argv[1])
PLAYERS_AT_THE_TABLE = 5


def answered(browser: Browser, path: str, fields: dict[str, Any] | None = None, htmx: bool = False) -> Reply:
    reply = browser.send(path, fields, htmx)
    assert reply.status == 200, (path, reply.status)
    return reply


class Party:
    """Eight characters of one game. Each method is a key, and gives its samples without end."""

    def __init__(self, game: str) -> None:
        self.seats = world.seat_a_party(game)
        self.path = self.seats.campaign.get_absolute_url()
        self.character = self.seats.characters[0]
        self.character.refresh_from_db()
        self.browser = Browser(PORT, world.log_in(self.seats.player))

    def sheet(self) -> Iterator[float]:
        while True:
            world.alter_stored_sheet(self.character)
            yield answered(self.browser, self.character.get_absolute_url()).seconds

    def party(self) -> Iterator[float]:
        while True:
            Campaign.objects.filter(pk=self.seats.campaign.pk).update(pulse=F("pulse") + 1)
            yield answered(self.browser, self.path).seconds

    def act(self) -> Iterator[float]:
        roll = world.a_roll(self.character)
        while True:
            reply = answered(self.browser, f"{self.path}tap/", {"tap": roll, "token": uuid4()}, htmx=True)
            assert "just-rolled" in reply.text
            yield reply.seconds

    def step(self) -> Iterator[float]:
        rng = Random(2)
        while True:
            yield from answer_every_step(self.seats, self.browser, rng)

    def table(self) -> Iterator[float]:
        """One roll, and then what five players' sheets and the GM's screen fetch on hearing of it."""
        players = self.seats.characters[:PLAYERS_AT_THE_TABLE]
        pages = [(player.owner, player.get_absolute_url()) for player in players if player.owner]
        pages.append((self.seats.campaign.owner, f"{self.path}screen/"))
        browsers = [Browser(PORT, world.log_in(user)) for user, _ in pages]
        watching = [OpenPage(browser, path) for browser, (_, path) in zip(browsers, pages, strict=True)]
        for seconds in self.act():
            yield seconds + sum(page.catch_up() for page in watching)


class OpenPage:
    """It asks for what a browser would: on a phone, the regions that came with the page. Release 0.2.0 has none."""

    def __init__(self, browser: Browser, path: str) -> None:
        self.browser = browser
        page = answered(browser, path)
        (poll,) = re.findall(r'data-stream="[^"]*"\s+hx-get="([^"]*)"', page.text)
        self.poll = html.unescape(poll)
        self.versions = _versions_in(page)

    def catch_up(self) -> float:
        reply = self.browser.send(f"{self.poll}?{urlencode(self.versions)}", None, True)
        assert reply.status in (200, 204), (self.poll, reply.status)
        self.versions |= _versions_in(reply)
        return reply.seconds


def _versions_in(reply: Reply) -> dict[str, str]:
    return dict(re.findall(r'id="(\w+)" data-version="(\w+)"', reply.text))


party_of = cache(Party)


@cache
def samples_of(key: str, game: str) -> Iterator[float]:
    samples: Iterator[float] = getattr(party_of(game), key)()
    return samples


for line in sys.stdin:
    print(next(samples_of(*line.split())), flush=True)
