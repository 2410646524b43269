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
from characters.demo import add_demo
from kinroll import backups, keeping

# Any number will do, as long as every server takes the same lock.
PREPARING = 20_150_901


class Command(BaseCommand):
    help = "Prepare the database and serve Kinroll."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on; 0.0.0.0 for the whole network")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="add a GM, players and characters; print the logins")

    def handle(self, *args: Any, host: str, port: int, demo: bool, **options: Any) -> None:
        address = claim(host, port)
        self.prepare()
        if demo:
            self.stdout.write("Demo logins:")
            for username, password in add_demo().items():
                self.stdout.write(f"  {username:<16} {password}")
        everywhere = address in ("0.0.0.0", "::")
        shown = socket.gethostname() if everywhere else f"[{host}]" if ":" in host else host
        url = settings.PUBLIC_URL or f"http://{shown}:{port}"
        if path := claim_path():
            self.stdout.write(f"To become the site's admin, open this once: {url}{path}")
        self.stdout.write(f"Kinroll is at {url}/ and keeps its files in {settings.DATA_DIR}. Ctrl+C stops it.")
        if everywhere and not settings.PUBLIC_URL:
            self.stdout.write("If a phone does not know that name, use this computer's network address in its place.")
        if connection.vendor == "sqlite":
            threading.Thread(target=keeping.every_day, daemon=True).start()
        self.stdout.flush()
        # Workers are forked, and must not inherit an open connection.
        connection.close()
        if hasattr(connection, "close_pool"):
            connection.close_pool()
        Granian(
            "kinroll.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=1 if os.name == "nt" else 2,
            blocking_threads=4,
            respawn_failed_workers=True,
            workers_kill_timeout=5,
            log_level=LogLevels.error,
        ).serve()

    def prepare(self) -> None:
        # Made here, so that the workers do not race to make it.
        str(settings.SECRET_KEY)
        try:
            self.prepare_database()
        except OperationalError as fault:
            raise CommandError(f"The database does not answer: {fault}") from fault
        except (OSError, backups.BackupError) as fault:
            raise CommandError(f"A backup could not be made, so nothing was changed: {fault}") from fault
        call_command("collectstatic", verbosity=0, interactive=False, ignore_patterns=["ext", "*-4*.js"])

    def prepare_database(self) -> None:
        on_sqlite = connection.vendor == "sqlite"
        if on_sqlite:
            keeping.before_migrating()
        else:
            # Servers that start together take turns. Closing the connection releases it.
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [PREPARING])
        call_command("migrate", verbosity=0, interactive=False)
        call_command("createcachetable", verbosity=0)
        if on_sqlite and backups.holds_data():
            keeping.daily(backups.back_up)


def claim(host: str, port: int) -> str:
    """The host's address, if the port is free there. Granian would share a busy port without a word."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server((str(address[0]), port), family=family).close()
    except (OSError, OverflowError) as fault:
        raise CommandError(f"Cannot listen on {host}, port {port}: {fault}. Try another --port or --host.") from fault
    return str(address[0])
