"""Keeping a process small, by doing one large thing at a time."""

import ctypes
import platform
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LOCK = threading.RLock()
_M_ARENA_MAX = -8


@contextmanager
def heavy_work() -> Iterator[None]:
    """Take the process's one turn at work that needs much memory, such as reading an upload or typesetting."""
    with _LOCK:
        yield


def share_one_heap() -> None:
    """Call this before threads start. With glibc's heap for each, each would keep the most that it ever used."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
