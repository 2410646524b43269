"""Keeping a process small, by doing one large thing at a time."""

import ctypes
import platform
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_HEAVY_WORK_LOCK = threading.RLock()
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


@contextmanager
def heavy_work() -> Iterator[None]:
    """Take the process's one turn at work that needs much memory, such as reading an upload or typesetting."""
    with _HEAVY_WORK_LOCK:
        try:
            yield
        finally:
            # glibc keeps what a thread has freed for that thread's arena, where the next request cannot use it.
            if _GLIBC:
                _GLIBC.malloc_trim(0)
