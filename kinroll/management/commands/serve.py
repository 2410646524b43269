import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from characters.demo import add_demo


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
        url = settings.PUBLIC_URL or f"http://{f'[{host}]' if ':' in host else host}:{port}"
        self.stdout.write(f"Kinroll is at {url}/ and keeps its files in {settings.DATA_DIR}. Ctrl+C stops it.")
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
            call_command("migrate", verbosity=0, interactive=False)
        except OperationalError as fault:
            raise CommandError(f"The database does not answer: {fault}") from fault
        call_command("createcachetable", verbosity=0)
        call_command("collectstatic", verbosity=0, interactive=False, ignore_patterns=["ext", "*-4*.js"])


def claim(host: str, port: int) -> str:
    """The host's address, if the port is free there. Granian would share a busy port without a word."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server((str(address[0]), port), family=family).close()
    except (OSError, OverflowError) as fault:
        raise CommandError(f"Cannot listen on {host}, port {port}: {fault}. Try another --port or --host.") from fault
    return str(address[0])
