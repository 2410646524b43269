"""Times the real server against a floor page. See docs/performance.md."""

import argparse
import json
import re
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.harness import Browser, Server, installation

TARGETS = {
    "step": 4,
    "sheet": 3,
    "party": 3,
    "party_changed": "none",
    "poll": 1.2,
    "replay": 0.5,
    "pdf": 30,
    "growth": 1.2,
}
# A median in seconds, and its floor's.
Timing = tuple[float, float]


def beside(floor: Callable[[], float], samples: Iterable[float]) -> Timing:
    """Each sample is followed by one of the floor, so that both meet the same machine."""
    pairs = [(sample, floor()) for sample in samples]
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


class Bench:
    def __init__(self, server: Server, game: str, quick: bool) -> None:
        from benchmarks import world

        self.table, self.count = world.seat_a_party(game), 10 if quick else 200
        self.browser = Browser(server.port, self.table.session)

    def fetch(self, path: str, fields: dict[str, Any] | None = None, htmx: bool = False) -> float:
        reply = self.browser.send(path, fields, htmx)
        assert reply.status in (200, 204), (path, reply.status)
        return reply.seconds

    def floor(self) -> float:
        return self.fetch(f"/floor/{self.table.campaign.pk}/")

    def writing_floor(self) -> float:
        return self.fetch(f"/floor/{self.table.workshop.pk}/", {})

    def page(self, path: str, count: int, htmx: bool = False) -> Timing:
        for _ in range(2):
            self.fetch(path, htmx=htmx)
        return beside(self.floor, (self.fetch(path, htmx=htmx) for _ in range(count)))

    def after_a_write(self, path: str) -> float:
        self.fetch(f"/floor/{self.table.campaign.pk}/", {})
        return self.fetch(path)

    def pages(self) -> dict[str, Timing]:
        party, sheet = self.table.campaign.get_absolute_url(), self.table.characters[0].get_absolute_url()
        return {
            "step": self.steps(self.count // 25 or 1),
            "sheet": self.page(sheet, self.count),
            "party": self.page(party, self.count),
            "party_changed": beside(self.floor, (self.after_a_write(party) for _ in range(self.count))),
            "poll": self.page(
                f"{party}poll/?pulse={self.browser.get(party).field('pulse')}", self.count + 30, htmx=True
            ),
            "replay": beside(self.floor, self.replays()),
        }

    def steps(self, characters: int) -> Timing:
        from benchmarks import world

        rng = Random(2)
        return beside(
            self.writing_floor, (one for _ in range(characters) for one in world.build(self.table, self.browser, rng))
        )

    def replays(self) -> Iterable[float]:
        from characters.core.ledger import Ledger

        ledgers = [Ledger(character) for character in self.table.characters]
        for number in range(self.count + 14):
            start = time.perf_counter()
            assert ledgers[number % len(ledgers)].replay().sheet.lines
            yield time.perf_counter() - start

    def pdf(self) -> Timing:
        """Typst remembers what it has set. Each print has a new caption, but the eight sheets' bodies recur."""
        from characters.models import Character

        def samples() -> Iterable[float]:
            for number in range(self.count // 5 + 1):
                character = self.table.characters[number % len(self.table.characters)]
                Character.objects.filter(pk=character.pk).update(owner=self.table.characters[0].owner)
                type(self.table.campaign).objects.filter(pk=self.table.campaign.pk).update(name=f"Print {number}")
                yield self.fetch(f"{character.get_absolute_url()}pdf/")

        return beside(self.floor, samples())

    def growth(self, total: int) -> Timing:
        from benchmarks import world

        ratios = []
        for stored in (1_000, total):
            world.grow(self.table.characters[0], stored)
            step, floor = self.steps(max(3, self.count // 10))
            ratios.append(step / floor)
        return step, step * ratios[0] / ratios[1]

    def first_visit_kilobytes(self) -> float:
        """The party page and all that it names, with the fonts for Latin text."""
        page = self.browser.get(self.table.campaign.get_absolute_url())
        files = [self.browser.get(path) for path in set(re.findall(r'"(/static/[^"]+)"', page.text))]
        fonts = {name for file in files for name in re.findall(r"vendor/fonts/[\w-]+-latin-\d[\w.-]+", file.text)}
        return (
            sum(reply.size for reply in [page, *files, *(self.browser.get(f"/static/{name}") for name in fonts)]) / 1000
        )


def measure(server: Server, quick: bool) -> dict[str, Any]:
    from rulesets.games import GAMES

    benches = {game: Bench(server, game, quick) for game in GAMES}
    timings = {game: bench.pages() for game, bench in benches.items()}
    weight = {
        "first_visit_kb": round(max(bench.first_visit_kilobytes() for bench in benches.values())),
        "worker_mb": round(server.worker_megabytes()),
    }
    for game, bench in benches.items():
        timings[game]["pdf"] = bench.pdf()
    timings["lost-songs"]["growth"] = benches["lost-songs"].growth(10_000 if quick else 100_000)
    slowest = {
        key: max((game for game in GAMES if key in timings[game]), key=lambda game: _ratio(timings[game][key]))
        for key in TARGETS
    }
    return {
        "ratios": {key: round(_ratio(timings[game][key]), 2) for key, game in slowest.items()},
        "ms": {key: round(1000 * timings[game][key][0], 2) for key, game in slowest.items()},
        "floor_ms": {key: round(1000 * timings[game][key][1], 2) for key, game in slowest.items()},
        "slowest": slowest,
        "by_game": {game: {key: round(_ratio(one), 2) for key, one in own.items()} for game, own in timings.items()},
        **weight,
    }


def _ratio(timing: Timing) -> float:
    return timing[0] / timing[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer samples, and growth to 10,000 characters")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with installation():
        server = Server()
        try:
            found = measure(server, options.quick)
        finally:
            server.kill()
    if options.json:
        print(json.dumps(found))
        return
    print(f"{'':14}{'ms':>8}{'floor':>8}{'ratio':>8}{'target':>8}  slowest game")
    for key, target in TARGETS.items():
        print(
            f"{key:14}" + "".join(f"{found[one][key]:8}" for one in ("ms", "floor_ms", "ratios")),
            f"{target:>7} ",
            found["slowest"][key],
        )
    print(f"A first visit: {found['first_visit_kb']} KB. The largest worker, before any PDF: {found['worker_mb']} MB.")


if __name__ == "__main__":
    main()
