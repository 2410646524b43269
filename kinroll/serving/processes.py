"""The processes that `serve` runs: the web server's, and the worker."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from typing import Any
from uuid import uuid4

from django.db import connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

SECONDS_BEFORE_A_NEW_WORKER = 2
# How long a request or a task may take to finish, once the server is told to stop. Open streams never do.
SECONDS_TO_STOP = 2
# Without these, glibc keeps a heap for each thread, and a process grows with every large upload.
_ALLOCATOR_SETTINGS = {"MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": "131072"}


class Worker:
    """Keeps one `kinroll worker` running, until it is stopped."""

    def __init__(self) -> None:
        self._id = uuid4().hex
        self._stopping = threading.Event()
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        threading.Thread(target=self._keep_running, daemon=True).start()

    def _keep_running(self) -> None:
        while not self._stopping.is_set():
            command = [sys.executable, "-m", "kinroll", "worker", "--id", self._id]
            with subprocess.Popen(command, stdin=subprocess.PIPE) as self._process:
                self._process.wait()
            self._stopping.wait(SECONDS_BEFORE_A_NEW_WORKER)

    def stop(self) -> None:
        self._stopping.set()
        process = self._process
        if not process:
            return
        process.terminate()
        try:
            process.wait(SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            # Its task is taken up again by the next worker.
            process.kill()


class _Server(Granian):  # type: ignore[misc, valid-type]
    # Started under `nohup`, it is meant to outlive its terminal.
    outlives_its_terminal = False

    def signal_handler_reload(self, *args: Any, **options: Any) -> None:
        """A terminal that closes sends the signal on which Granian would reload."""
        if not self.outlives_its_terminal:
            self.signal_handler_interrupt()


def serve(address: str, port: int) -> None:
    """Serve until told to stop."""
    for name, value in _ALLOCATOR_SETTINGS.items():
        os.environ.setdefault(name, value)
    # A forked process would not read them.
    multiprocessing.set_start_method("spawn", force=True)
    # This process has no more use for the database.
    connection.close()
    if hasattr(connection, "close_pool"):
        connection.close_pool()
    on_windows = os.name == "nt"
    server = _Server(
        "kinroll.asgi:application",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        websockets=False,
        workers=1 if on_windows else 2,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_STOP,
        log_level=LogLevels.error,
    )
    server.outlives_its_terminal = not on_windows and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    worker = Worker()
    worker.start()
    try:
        server.serve()
    finally:
        worker.stop()
