"""The processes that `serve` starts. Each has a pipe from it, and ends when that closes, however `serve` ends."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

SECONDS_BEFORE_A_NEW_ONE = 2
# How long a request or a task may take to finish, once its process is told to stop.
SECONDS_TO_STOP = 2


class _Child(threading.Thread):
    """Keeps one `kinroll` command running until the pipe closes."""

    def __init__(self, arguments: Sequence[str], pipe: int, stopping: threading.Event) -> None:
        super().__init__(daemon=True)
        # -P keeps the working folder's modules out.
        self.command = [sys.executable, "-P", "-m", "kinroll", *arguments]
        self.pipe = pipe
        self.stopping = stopping

    def run(self) -> None:
        while not self.stopping.is_set():
            subprocess.run(self.command, stdin=self.pipe)
            self.stopping.wait(SECONDS_BEFORE_A_NEW_ONE)


@contextmanager
def running(*commands: Sequence[str]) -> Iterator[None]:
    their_end, our_end = os.pipe()
    stopping = threading.Event()
    children = [_Child(arguments, their_end, stopping) for arguments in commands]
    for child in children:
        child.start()
    try:
        yield
    finally:
        stopping.set()
        os.close(our_end)
        for child in children:
            child.join(2 * SECONDS_TO_STOP)


def end_with_the_parent() -> None:
    """A child calls this as it starts."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        signal.raise_signal(signal.SIGTERM)
        time.sleep(SECONDS_TO_STOP)
        # A task that is cut off is taken up again by the next worker.
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
