"""A real `kinroll serve`, on the tests' own database."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
from django.conf import settings
from django.db import connection

# How long anything that must happen is waited for.
PATIENCE_SECONDS = 120


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)


def _test_database_url():
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()


def _heed_hangups():
    """A suite that runs under nohup would otherwise pass that on to its servers."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def _group_of(pid):
    with suppress(ProcessLookupError):
        return os.getpgid(pid)


class RealServer:
    def __init__(self, folder, *flags, database_url=None):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "kinroll.settings",
            "KINROLL_DISCORD_URL": settings.DISCORD_URL,
            "KINROLL_DATA_DIR": str(folder),
            "KINROLL_SECRET_KEY": str(settings.SECRET_KEY),
            "DATABASE_URL": _test_database_url() if database_url is None else database_url,
        }
        command = [sys.executable, "-m", "kinroll", "serve", "--port", str(self.port), *flags]
        self.process = subprocess.Popen(
            command, env=environment, stdout=subprocess.DEVNULL, start_new_session=True, preexec_fn=_heed_hangups
        )

    def __enter__(self):
        try:
            eventually(self._has_started)
        except AssertionError:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def _has_started(self):
        assert self.process.poll() is None, "The server stopped."
        return self.answers()

    def processes(self):
        """The ids of those that it started and that still run, its own among them."""
        running = [each.pid for each in psutil.process_iter(["status"]) if each.info["status"] != psutil.STATUS_ZOMBIE]
        return [pid for pid in running if _group_of(pid) == self.process.pid]

    def answers(self):
        with suppress(OSError):
            return self.get("/healthz").status == 200
        return False

    def get(self, path, person=None):
        """The response, which has not been read yet."""
        http = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        headers = {"Accept-Encoding": "gzip"}
        if person:
            headers["Cookie"] = f"sessionid={person.client.cookies['sessionid'].value}"
        http.request("GET", path, headers=headers)
        return http.getresponse()
