"""The `serve` command, which prepares the installation and runs the web server."""

import os
import socket
import threading
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from accounts.site_admin import claim_path
from kinroll import backups, keeping
from kinroll.demo import add_demo

# The id of a PostgreSQL advisory lock. Any number will do, as long as every server uses the same one.
PREPARATION_LOCK = 20_150_901
# Listening on one of these accepts connections from the whole network.
WILDCARD_ADDRESSES = ("0.0.0.0", "::")
# django-htmx ships extensions and htmx 4, which no page loads.
UNUSED_STATIC_FILES = ["ext", "*-4*.js"]


class Command(BaseCommand):
    help = "Prepare the database and serve Kinroll."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on; 0.0.0.0 for the whole network")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="add a GM, players and characters; print the logins")

    def handle(self, *args: Any, host: str, port: int, demo: bool, **options: Any) -> None:
        address = free_address(host, port)
        _prepare()
        if demo:
            self.set_up_demo()
        self.announce(host, port, whole_network=address in WILDCARD_ADDRESSES)
        if connection.vendor == "sqlite":
            threading.Thread(target=keeping.every_day, daemon=True).start()
        self.stdout.flush()
        _serve(address, port)

    def set_up_demo(self) -> None:
        self.stdout.write("Demo logins:")
        logins = add_demo()
        for username, password in logins.items():
            self.stdout.write(f"  {username:<16} {password}")

    def announce(self, host: str, port: int, *, whole_network: bool) -> None:
        """Say where the site is, and how to become its admin if it has none."""
        url = settings.PUBLIC_URL or _local_url(host, port, whole_network=whole_network)
        if path := claim_path():
            self.stdout.write(f"To become the site's admin, open this once: {url}{path}")
        self.stdout.write(f"Kinroll is at {url}/ and keeps its files in {settings.DATA_DIR}. Ctrl+C stops it.")
        if whole_network and not settings.PUBLIC_URL:
            self.stdout.write("If a phone does not know that name, use this computer's network address in its place.")


def free_address(host: str, port: int) -> str:
    """The host's address, if the port is free there. Granian would share a busy port without a word."""
    try:
        family, *_, socket_address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        address = str(socket_address[0])
        socket.create_server((address, port), family=family).close()
    except (OSError, OverflowError) as fault:
        raise CommandError(f"Cannot listen on {host}, port {port}: {fault}. Try another --port or --host.") from fault
    return address


def _local_url(host: str, port: int, *, whole_network: bool) -> str:
    if whole_network:
        return f"http://{socket.gethostname()}:{port}"
    is_ipv6 = ":" in host
    if is_ipv6:
        return f"http://[{host}]:{port}"
    return f"http://{host}:{port}"


def _prepare() -> None:
    """Make the secret key, the database and the static files ready."""
    # The key is made when it is first read. Reading it here stops the workers from racing to make it.
    str(settings.SECRET_KEY)
    try:
        _prepare_database()
    except OperationalError as fault:
        raise CommandError(f"The database does not answer: {fault}") from fault
    except (OSError, backups.BackupError) as fault:
        raise CommandError(f"A backup could not be made, so nothing was changed: {fault}") from fault
    call_command("collectstatic", verbosity=0, interactive=False, ignore_patterns=UNUSED_STATIC_FILES)


def _prepare_database() -> None:
    on_sqlite = connection.vendor == "sqlite"
    if on_sqlite:
        keeping.before_migrating()
    else:
        # Servers that start together take turns. Closing the connection releases the lock.
        connection.cursor().execute("SELECT pg_advisory_lock(%s)", [PREPARATION_LOCK])
    call_command("migrate", verbosity=0, interactive=False)
    call_command("createcachetable", verbosity=0)
    if on_sqlite and backups.holds_data():
        keeping.daily(backups.back_up)


def _serve(address: str, port: int) -> None:
    # Workers are forked, and must not inherit an open connection.
    connection.close()
    if hasattr(connection, "close_pool"):
        connection.close_pool()
    on_windows = os.name == "nt"
    server = Granian(
        "kinroll.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=1 if on_windows else 2,
        blocking_threads=4,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    )
    server.serve()
