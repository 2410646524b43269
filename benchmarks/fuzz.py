"""Feeds a reader damaged files, and reports any traceback, hang or large peak of memory. See docs/performance.md."""

import argparse
import logging
import resource
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.damage import Characters, Tables
from benchmarks.damaged_games import Games

READERS: dict[str, type[Tables | Characters | Games]] = {"tables": Tables, "characters": Characters, "games": Games}
MOST_SECONDS_A_FILE = 10
MOST_MEGABYTES = 300


def _peak_megabytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    # The libraries warn of each damaged file.
    logging.disable(logging.WARNING)
    warnings.simplefilter("ignore")
    reader = READERS[options.reader]()
    rng = Random(options.seed)
    folder = Path(tempfile.mkdtemp(prefix="kinroll-fuzz-"))
    outcomes: Counter[str] = Counter()
    faults: set[str] = set()
    slowest = 0.0
    peak = 0
    end = time.monotonic() + 60 * options.minutes
    while time.monotonic() < end:
        content = reader.damaged_file(rng)
        start = time.monotonic()
        fault = ""
        try:
            outcomes["read" if reader.read(content, rng) else "refused"] += 1
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
        seconds = time.monotonic() - start
        if seconds > max(slowest, MOST_SECONDS_A_FILE):
            fault = f"{seconds:.0f} seconds"
        slowest = max(slowest, seconds)
        if _peak_megabytes() > max(peak, MOST_MEGABYTES):
            fault = f"{_peak_megabytes()} MB"
        peak = _peak_megabytes()
        if fault and fault not in faults:
            faults.add(fault)
            kept = folder / str(len(faults))
            kept.write_bytes(content)
            print(f"{fault}: {kept}", flush=True)
    print(f"{outcomes['read']:,} read, {outcomes['refused']:,} refused. Slowest {slowest:.1f} s. Peak {peak} MB.")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
