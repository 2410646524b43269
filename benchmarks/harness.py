"""Real servers on loopback, and browsers without a browser."""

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

ROOT = Path(__file__).parent.parent
CSRF = "a" * 32


@contextmanager
def installation() -> Iterator[None]:
    """An empty one, on SQLite unless DATABASE_URL names an empty PostgreSQL database."""
    with tempfile.TemporaryDirectory(prefix="kinroll-bench-") as folder:
        os.environ.pop("KINROLL_URL", None)
        os.environ |= {"KINROLL_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "benchmarks.settings"}
        django.setup()
        from kinroll.backups import holds_data

        if holds_data():
            sys.exit("DATABASE_URL names a database that is in use. Give an empty one.")
        yield


class Server:
    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        command = [sys.executable, "-m", "kinroll", "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL, start_new_session=True)
        for _ in range(600):
            with suppress(OSError):
                if Browser(self.port).get("/healthz").status == 200:
                    return
            time.sleep(0.1)
        self.kill()
        sys.exit("The server did not start.")

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def worker_megabytes(self) -> float:
        """The largest worker's resident memory."""
        sizes = subprocess.run(["ps", "-o", "rss=", "--ppid", str(self.process.pid)], capture_output=True, text=True)
        return max(map(int, sizes.stdout.split()), default=0) / 1024


@dataclass
class Reply:
    status: int
    text: str
    location: str
    seconds: float
    size: int

    def field(self, name: str) -> str:
        found = re.search(rf'name="{re.escape(name)}" value="([^"]*)"', self.text)
        return found[1] if found else ""


class Browser:
    def __init__(self, port: int, session: str = "") -> None:
        self.connection, self.session = HTTPConnection("127.0.0.1", port, timeout=60), session
        self.last_used = 0.0

    def get(self, path: str, htmx: bool = False) -> Reply:
        return self.send(path, None, htmx)

    def send(self, path: str, fields: Mapping[str, Any] | None, htmx: bool = False) -> Reply:
        headers = {
            "Cookie": f"sessionid={self.session}; csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
            "Accept-Encoding": "gzip",
        }
        headers |= {"Content-Type": "application/x-www-form-urlencoded"} | ({"HX-Request": "true"} if htmx else {})
        body = None if fields is None else urlencode(fields, doseq=True).encode()
        # The server closes a connection that has been idle.
        if time.perf_counter() - self.last_used > 10:
            self.connection.close()
        self.last_used = start = time.perf_counter()
        self.connection.request("GET" if body is None else "POST", path, body, headers)
        response = self.connection.getresponse()
        content, seconds = response.read(), time.perf_counter() - start
        plain = gzip.decompress(content) if response.getheader("Content-Encoding") == "gzip" else content
        return Reply(
            response.status, plain.decode(errors="replace"), response.getheader("Location", ""), seconds, len(content)
        )


def log_in(user: Any) -> str:
    from django.test import Client

    client = Client()
    client.force_login(user)
    return client.cookies["sessionid"].value
