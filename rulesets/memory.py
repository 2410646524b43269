"""Keeping a process small, by doing one large thing at a time."""

import ctypes
import gc
import platform
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_HEAVY_WORK_LOCK = threading.RLock()
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


@contextmanager
def heavy_work(leaves_cycles: bool = False) -> Iterator[None]:
    """Take the process's one turn at work that needs much memory, such as reading an upload or typesetting.

    Objects that refer to each other would outlast the turn. Collecting them is slow, so work that leaves many says so.
    """
    with _HEAVY_WORK_LOCK:
        try:
            yield
        finally:
            if leaves_cycles:
                gc.collect()
            # glibc keeps what a thread has freed for that thread's arena, where the next request cannot use it.
            if _GLIBC:
                _GLIBC.malloc_trim(0)
