"""Fifty players build and link at once, repeating their requests, while one of two servers is killed."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.harness import Server, installation


def main() -> None:
    with installation(), Server() as survivor, Server() as victim:
        from benchmarks.storm import Storm

        storm = Storm(survivor, victim)
        storm.run()
    print(", ".join(f"{count} {what}" for what, count in storm.counts.items()))
    if storm.faults:
        sys.exit("\n".join(storm.faults))
    print("No faults.")


if __name__ == "__main__":
    main()
