"""The real server under faults and at its limits. See docs/performance.md."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks import memory
from benchmarks.harness import Server, installation


def storm() -> list[str]:
    from benchmarks.storm import Storm

    with Server() as survivor, Server() as victim:
        run = Storm(survivor, victim)
        run.run()
    print(", ".join(f"{count} {what}" for what, count in run.counts.items()))
    return run.faults


def long_work() -> list[str]:
    from benchmarks.long_work import LongWork

    with Server() as server:
        return LongWork(server).run()


def streams() -> list[str]:
    from benchmarks.live import STREAMS, live_milliseconds
    from benchmarks.world import seat_a_party

    with Server() as server:
        milliseconds = live_milliseconds(server, seat_a_party("lost-songs"), writes=20)
    print(f"From a write to {STREAMS} open streams: {milliseconds:.0f} ms.")
    return []


def sizes() -> list[str]:
    from benchmarks.sizes import run

    with Server() as server:
        return run(server)


def journal() -> list[str]:
    from benchmarks.journal import run

    with Server() as server:
        return run(server)


def family() -> list[str]:
    from benchmarks.family import run

    with Server() as server:
        return run(server)


def routes() -> list[str]:
    from benchmarks.routes import run

    with Server() as server:
        return run(server)


def game_files() -> list[str]:
    from benchmarks.game_files import run

    with Server() as server:
        return run(server)


def library() -> list[str]:
    from benchmarks.library import run

    with Server() as server:
        return run(server)


PARTS = {
    "routes": routes,
    "sizes": sizes,
    "journal": journal,
    "family": family,
    "game-files": game_files,
    "library": library,
    "streams": streams,
    "storm": storm,
    "long-work": long_work,
    "memory": memory.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    only = parser.parse_args().only
    with installation():
        faults = [fault for name, part in PARTS.items() if only in (None, name) for fault in part()]
    if faults:
        sys.exit("\n".join(faults))
    print("No faults.")


if __name__ == "__main__":
    main()
