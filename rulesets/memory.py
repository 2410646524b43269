"""Keeping a process small, by doing one large thing at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LOCK = threading.RLock()


@contextmanager
def heavy_work() -> Iterator[None]:
    """Take the process's one turn at work that needs much memory, such as reading an upload or typesetting."""
    with _LOCK:
        yield
