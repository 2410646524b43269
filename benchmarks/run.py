"""Times this tree against release 0.2.0, in turn and in one run. See docs/performance.md."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.harness import ROOT, Server

# How many times better than the release each should be.
TARGETS = {"sheet": 6, "party": 3, "act": 3, "step": 2, "table": 6, "idle_memory": 2, "start": 2}
GAMES = ("fantasy-wargaming", "lost-songs", "crowns-of-blood", "swift-swords", "majestic-realms")
# The first requests for a page also import its code and compile its templates.
WARM_UP = 3
SECONDS_TO_SETTLE = 5


@dataclass
class Site:
    """One tree's installation, with a data folder and a database of its own."""

    tree: Path
    environment: dict[str, str]

    def server(self) -> Server:
        return Server(self.tree, self.environment)

    @contextmanager
    def visitors(self) -> Iterator[Callable[[str, str], float]]:
        """Yields a function that takes a key and a game, and gives one sample in milliseconds."""
        with self.server() as server:
            command = [str(self.tree / ".venv/bin/python"), str(ROOT / "benchmarks/visitors.py"), str(server.port)]
            pipe = subprocess.PIPE
            with subprocess.Popen(command, env=self.environment, stdin=pipe, stdout=pipe, text=True) as visitors:

                def sample(key: str, game: str) -> float:
                    assert visitors.stdin and visitors.stdout  # noqa: PT018
                    cpu_before = server.cpu_seconds()
                    print(key, game, file=visitors.stdin, flush=True)
                    seconds = float(visitors.stdout.readline())
                    return 1000 * (server.cpu_seconds() - cpu_before if key == "table" else seconds)

                yield sample


@contextmanager
def installed(tree: Path) -> Iterator[Site]:
    with tempfile.TemporaryDirectory(prefix="kinroll-bench-") as folder, _database() as database_url:
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("KINROLL_", "PYTHON"))}
        environment |= {
            "KINROLL_DATA_DIR": folder,
            "DATABASE_URL": database_url,
            "DJANGO_SETTINGS_MODULE": "kinroll.settings",
        }
        yield Site(tree, environment)


@contextmanager
def _database() -> Iterator[str]:
    """A new one on the PostgreSQL server that DATABASE_URL names. Blank, for SQLite, if it names none."""
    url = os.environ.get("DATABASE_URL")
    if not url:
        yield ""
        return
    name = f"kinroll_bench_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=f"/{name}").geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def time_pages(sites: list[Site], samples: int) -> dict[str, dict[str, list[float]]]:
    """By key and game, each site's figure. The sites take turns, so that both meet the machine in the same state."""
    figures: dict[str, dict[str, list[float]]] = {}
    with ExitStack() as stack:
        samplers = [stack.enter_context(site.visitors()) for site in sites]
        for key in ("sheet", "party", "act", "step", "table"):
            # Steps differ from each other, and CPU is counted in hundredths of a second.
            average = mean if key in ("step", "table") else median
            for game in GAMES:
                turns = [[sample(key, game) for sample in samplers] for _ in range(WARM_UP + samples)][WARM_UP:]
                figures.setdefault(key, {})[game] = [average(own) for own in zip(*turns, strict=True)]
    return figures


def time_starts(sites: list[Site], samples: int) -> dict[str, dict[str, list[float]]]:
    turns = [[_start(site) for site in sites] for _ in range(samples)]
    by_site = list(zip(*turns, strict=True))
    return {
        "idle_memory": {"": [median(megabytes for megabytes, _ in own) for own in by_site]},
        "start": {"": [median(milliseconds for _, milliseconds in own) for own in by_site]},
    }


def _start(site: Site) -> tuple[float, float]:
    """The megabytes of all its processes once they are idle, and the milliseconds to its first page."""
    began = time.perf_counter()
    with site.server() as server:
        milliseconds = 1000 * (time.perf_counter() - began)
        time.sleep(SECONDS_TO_SETTLE)
        return server.megabytes(), milliseconds


def report_of(figures: dict[str, dict[str, list[float]]]) -> dict[str, dict[str, object]]:
    """For each key, each site's figure in its own slowest game."""
    report: dict[str, dict[str, object]] = {}
    for key, by_game in figures.items():
        release, now = (max(own) for own in zip(*by_game.values(), strict=True))
        report[key] = {
            "release": round(release, 1),
            "now": round(now, 1),
            "times_better": round(release / now, 2),
            "target": TARGETS[key],
            "slowest": max(by_game, key=lambda game: by_game[game][1]),
        }
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a tree of release 0.2.0, with its own .venv")
    parser.add_argument("--quick", action="store_true", help="fewer samples")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with installed(options.release.resolve()) as release, installed(ROOT) as now:
        # The pages come first, so that the servers start with nothing to migrate and with campaigns stored.
        figures = time_pages([release, now], 10 if options.quick else 60)
        report = report_of(figures | time_starts([release, now], 1 if options.quick else 5))
    if options.json:
        print(json.dumps(report))
        return
    print(f"{'ms, or MB':12}{'0.2.0':>9}{'now':>9}{'better':>9}{'target':>9}  slowest game")
    for key, row in report.items():
        print(f"{key:12}{row['release']:9}{row['now']:9}{row['times_better']:9}{row['target']:9}  {row['slowest']}")


if __name__ == "__main__":
    main()
