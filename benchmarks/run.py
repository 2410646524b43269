"""Times the real server against a floor page. See docs/performance.md."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.harness import Server, installation

# At most this many times the floor. The other keys are reported with no target.
TARGETS = {"step": 7, "sheet": 4, "party_changed": 6, "act": 3.5, "act_growth": 1.2, "growth": 1.2}
MOST_LIVE_MS = 400


def print_table(report: dict[str, Any]) -> None:
    print(f"{'':14}{'ms':>8}{'floor':>8}{'ratio':>8}{'target':>8}  slowest game")
    for key, ratio in report["ratios"].items():
        figures = f"{report['ms'][key]:8}{report['floor_ms'][key]:8}{ratio:8}{TARGETS.get(key, 'none'):>8}"
        print(f"{key:14}{figures}  {report['slowest'][key]}")
    print(f"From a write to 200 open streams: {report['live_ms']} ms. The target is {MOST_LIVE_MS}.")
    print(f"A first visit: {report['first_visit_kb']} KB.")
    print(f"The largest process, before any PDF: {report['worker_mb']} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer samples, and growth to 10,000 characters")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with installation(), Server() as server:
        from benchmarks.timings import measure

        report = measure(server, options.quick)
    if options.json:
        print(json.dumps(report))
    else:
        print_table(report)


if __name__ == "__main__":
    main()
