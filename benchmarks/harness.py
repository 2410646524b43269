"""Real servers on loopback, and a small HTTP client that times its requests."""

import gzip
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import django
import psutil

ROOT = Path(__file__).parent.parent
CSRF_TOKEN = "a" * 32
SECONDS_TO_START = 60
# The server closes a connection that has been idle for much longer.
MOST_IDLE_SECONDS = 10


@contextmanager
def installation() -> Iterator[None]:
    """Set Django up on an empty installation: SQLite, unless DATABASE_URL names an empty PostgreSQL database.

    Modules that use models can be imported only inside it.
    """
    with tempfile.TemporaryDirectory(prefix="kinroll-bench-") as folder:
        os.environ.pop("KINROLL_URL", None)
        os.environ["KINROLL_DATA_DIR"] = folder
        os.environ["DJANGO_SETTINGS_MODULE"] = "benchmarks.settings"
        django.setup()
        from kinroll.backups import holds_data

        if holds_data():
            sys.exit("DATABASE_URL names a database that is in use. Give an empty one.")
        yield


class Server:
    """`kinroll serve` on a spare port, killed when its `with` block ends."""

    def __init__(self, tree: Path = ROOT, environment: Mapping[str, str] | None = None) -> None:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        command = [str(tree / ".venv/bin/kinroll"), "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, cwd=tree, env=environment, stdout=subprocess.DEVNULL, start_new_session=True
        )

    def __enter__(self) -> "Server":
        deadline = time.monotonic() + SECONDS_TO_START
        while not self._answers():
            if time.monotonic() > deadline:
                self.kill()
                sys.exit("The server did not start.")
            time.sleep(0.02)
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()

    def _answers(self) -> bool:
        try:
            return Browser(self.port).get("/").status == 200
        except OSError:
            return False

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def processes(self) -> list[psutil.Process]:
        """Its own, and then all that it has started."""
        own = psutil.Process(self.process.pid)
        return [own, *own.children(recursive=True)]

    def worker(self) -> psutil.Process:
        return next(process for process in self.processes() if "worker" in process.cmdline())

    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self.processes()) / 2**20

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes())


@dataclass
class Reply:
    status: int
    text: str
    location: str
    seconds: float

    def field(self, name: str) -> str:
        """The value of a form field in the page."""
        found = re.search(rf'name="{re.escape(name)}"\s+value="([^"]*)"', self.text)
        return found[1] if found else ""


class Browser:
    def __init__(self, port: int, session: str = "") -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self.session = session
        self.last_used = 0.0

    def get(self, path: str, htmx: bool = False) -> Reply:
        return self.send(path, None, htmx)

    def send(self, path: str, fields: Mapping[str, Any] | None, htmx: bool = False) -> Reply:
        """POST the fields, or GET if there are none."""
        body = None if fields is None else urlencode(fields, doseq=True).encode()
        return self.request(path, body, self._headers(htmx))

    def request(self, path: str, body: bytes | None, headers: Mapping[str, str]) -> Reply:
        method = "GET" if body is None else "POST"
        if time.perf_counter() - self.last_used > MOST_IDLE_SECONDS:
            self.connection.close()

        start = time.perf_counter()
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        content = response.read()
        self.last_used = time.perf_counter()

        gzipped = response.getheader("Content-Encoding") == "gzip"
        plain = gzip.decompress(content) if gzipped else content
        return Reply(
            status=response.status,
            text=plain.decode(errors="replace"),
            location=response.getheader("Location", ""),
            seconds=self.last_used - start,
        )

    def _headers(self, htmx: bool) -> dict[str, str]:
        headers = {
            "Cookie": f"sessionid={self.session}; csrftoken={CSRF_TOKEN}",
            "X-CSRFToken": CSRF_TOKEN,
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        if htmx:
            headers["HX-Request"] = "true"
        return headers
