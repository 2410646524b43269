"""What `run.py` times."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random
from statistics import median
from typing import Any
from uuid import uuid4

from characters.core.ledger import Ledger
from characters.models import Character
from rulesets.games import GAMES

from . import world
from .building import answer_every_step
from .harness import Browser, Server
from .live import live_milliseconds

# Growth is timed in one game, since it depends on the database and not on the rules.
GROWTH_GAME = "lost-songs"
FEW_STORED = 1_000
SHORT_LOG = 50
LONG_LOG = 5_000
# The first requests for a page also import its code and compile its templates.
WARM_UP_REQUESTS = 2


@dataclass(frozen=True)
class Timing:
    """The median of some samples in seconds, and that of their floor."""

    seconds: float
    floor_seconds: float

    @property
    def ratio(self) -> float:
        return self.seconds / self.floor_seconds


def beside(time_floor: Callable[[], float], samples: Iterable[float]) -> Timing:
    """Follow each sample with one of the floor, so that both meet the machine in the same state."""
    seconds = []
    floor_seconds = []
    for sample in samples:
        seconds.append(sample)
        floor_seconds.append(time_floor())
    return Timing(median(seconds), median(floor_seconds))


class Bench:
    """One game's party, and a player's browser on it."""

    def __init__(self, server: Server, game: str, quick: bool) -> None:
        self.table = world.seat_a_party(game)
        self.samples = 10 if quick else 200
        self.browser = Browser(server.port, world.log_in(self.table.player))
        self.party_path = self.table.campaign.get_absolute_url()
        self.sheet_path = self.table.characters[0].get_absolute_url()

    def time_request(self, path: str, fields: dict[str, Any] | None = None, htmx: bool = False) -> float:
        reply = self.browser.send(path, fields, htmx)
        assert reply.status in (200, 204), (path, reply.status)
        return reply.seconds

    def floor(self) -> float:
        return self.time_request(f"/floor/{self.table.campaign.pk}/")

    def writing_floor(self) -> float:
        return self.time_request(f"/floor/{self.table.workshop.pk}/", {})

    def pages(self) -> dict[str, Timing]:
        return {
            "step": self.steps(characters=max(1, self.samples // 25)),
            "sheet_again": self.page(self.sheet_path),
            "sheet": beside(self.floor, self._changed_sheets()),
            "party": self.page(self.party_path),
            "party_changed": beside(self.floor, self._party_pages_after_writes()),
            "poll": self.poll(),
            "replay": beside(self.floor, self._replays()),
        }

    def page(self, path: str, htmx: bool = False) -> Timing:
        for _ in range(WARM_UP_REQUESTS):
            self.time_request(path, htmx=htmx)
        samples = (self.time_request(path, htmx=htmx) for _ in range(self.samples))
        return beside(self.floor, samples)

    def poll(self) -> Timing:
        pulse = self.browser.get(self.party_path).field("pulse")
        return self.page(f"{self.party_path}poll/?pulse={pulse}", htmx=True)

    def steps(self, characters: int) -> Timing:
        return beside(self.writing_floor, self._steps(characters))

    def pdf(self) -> Timing:
        return beside(self.floor, self._pdfs())

    def growth(self, many_stored: int) -> Timing:
        """A step with many characters stored. Its floor is the step with few, corrected for the machine's drift."""
        characters = max(3, self.samples // 10)
        world.grow(self.table.characters[0], FEW_STORED)
        with_few = self.steps(characters)
        world.grow(self.table.characters[0], many_stored)
        with_many = self.steps(characters)
        return Timing(with_many.seconds, with_many.floor_seconds * with_few.ratio)

    def act(self) -> Timing:
        return beside(self.writing_floor, self._acts(world.with_a_log(self.table, SHORT_LOG)))

    def act_growth(self) -> Timing:
        """An action with a long log. Its floor is the action with a short one, and the two take turns."""
        long_log = self._acts(world.with_a_log(self.table, LONG_LOG))
        short_log = self._acts(world.with_a_log(self.table, SHORT_LOG))
        return beside(lambda: next(short_log), long_log)

    def _acts(self, character: Character) -> Iterator[float]:
        """Tap a roll, from its POST to the answer that shows its result."""
        path = f"/campaigns/{character.campaign_id}/tap/"
        press = world.a_roll(character)
        for _ in range(min(self.samples, SHORT_LOG)):
            reply = self.browser.send(path, {"tap": press, "token": uuid4()}, htmx=True)
            assert reply.status == 200, reply.status
            assert "just-rolled" in reply.text
            yield reply.seconds

    def first_visit_kilobytes(self) -> float:
        """The party page and all that it names, with the fonts for Latin text."""
        page = self.browser.get(self.party_path)
        static_paths = set(re.findall(r'"(/static/[^"]+)"', page.text))
        files = [self.browser.get(path) for path in static_paths]
        font_names = {name for file in files for name in re.findall(r"vendor/fonts/[\w-]+-latin-\d[\w.-]+", file.text)}
        fonts = [self.browser.get(f"/static/{name}") for name in font_names]
        return sum(reply.bytes_sent for reply in [page, *files, *fonts]) / 1000

    def _steps(self, characters: int) -> Iterator[float]:
        rng = Random(2)
        for _ in range(characters):
            yield from answer_every_step(self.table, self.browser, rng)

    def _changed_sheets(self) -> Iterator[float]:
        for _ in range(self.samples):
            world.alter_stored_sheet(self.table.characters[0])
            yield self.time_request(self.sheet_path)

    def _party_pages_after_writes(self) -> Iterator[float]:
        for _ in range(self.samples):
            self.time_request(f"/floor/{self.table.campaign.pk}/", {})
            yield self.time_request(self.party_path)

    def _replays(self) -> Iterator[float]:
        ledgers = [Ledger(character) for character in self.table.characters]
        for number in range(max(self.samples, 3 * len(ledgers))):
            ledger = ledgers[number % len(ledgers)]
            start = time.perf_counter()
            sheet = ledger.replay().sheet
            assert sheet.lines
            yield time.perf_counter() - start

    def _pdfs(self) -> Iterator[float]:
        """Each print is of a new character, so that no cache helps."""
        rng = Random(3)
        for _ in range(self.samples // 5 + 1):
            character = world.random_character(self.table.workshop, self.table.player, rng)
            yield self.time_request(f"{character.get_absolute_url()}pdf/")
            world.approve(character)
            world.retire(character)


def measure(server: Server, quick: bool) -> dict[str, Any]:
    benches = {game: Bench(server, game, quick) for game in GAMES}
    timings = {game: bench.pages() for game, bench in benches.items()}
    first_visit = max(bench.first_visit_kilobytes() for bench in benches.values())
    worker_megabytes = server.worker_megabytes()
    for game, bench in benches.items():
        timings[game]["pdf"] = bench.pdf()
        timings[game]["act"] = bench.act()
        timings[game]["act_growth"] = bench.act_growth()
    live = live_milliseconds(server, benches[GROWTH_GAME].table, writes=5 if quick else 40)
    timings[GROWTH_GAME]["growth"] = benches[GROWTH_GAME].growth(10_000 if quick else 100_000)
    return {
        **_summary(timings),
        "live_ms": round(live),
        "first_visit_kb": round(first_visit),
        "worker_mb": round(worker_megabytes),
    }


def _summary(timings: dict[str, dict[str, Timing]]) -> dict[str, Any]:
    """Each key's figures in its slowest game, and every game's ratios."""
    slowest = {key: _slowest_game(timings, key) for key in timings[GROWTH_GAME]}
    worst = {key: timings[game][key] for key, game in slowest.items()}
    return {
        "ratios": _ratios(worst),
        "ms": {key: round(1000 * timing.seconds, 2) for key, timing in worst.items()},
        "floor_ms": {key: round(1000 * timing.floor_seconds, 2) for key, timing in worst.items()},
        "slowest": slowest,
        "by_game": {game: _ratios(own) for game, own in timings.items()},
    }


def _slowest_game(timings: dict[str, dict[str, Timing]], key: str) -> str:
    ratios = {game: own[key].ratio for game, own in timings.items() if key in own}
    return max(ratios, key=lambda game: ratios[game])


def _ratios(timings: dict[str, Timing]) -> dict[str, float]:
    return {key: round(timing.ratio, 2) for key, timing in timings.items()}
