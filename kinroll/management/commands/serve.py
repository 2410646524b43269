"""The `serve` command, which prepares the installation and runs the web server."""

import socket
import sys
from argparse import SUPPRESS, ArgumentParser
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from accounts import sending
from accounts.site_admin import claim_path
from kinroll import database, health
from kinroll.serving import children, web
from kinroll.serving.preparing import has_been_prepared, prepare
from rulesets.memory import share_one_heap

# Listening on one of these accepts connections from the whole network.
WILDCARD_ADDRESSES = ("0.0.0.0", "::")
# Only Linux shares out a port's connections among processes.
MOST_PROCESSES = 8 if sys.platform == "linux" else 1


class Command(BaseCommand):
    help = "Prepare the database and serve Kinroll."
    # They import every view, and `make lint` has run them.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        # The program looks for --demo, spelt out, before it reads its settings.
        parser.allow_abbrev = False
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on; 0.0.0.0 for the whole network")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="serve a demo, apart unless KINROLL_DATA_DIR is set")
        parser.add_argument("--processes", type=int, default=1, help="web processes, on Linux; one serves a club")
        # What `serve` gives each further web process.
        parser.add_argument("--child", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, host: str, port: int, demo: bool, processes: int, child: bool, **options: Any) -> None:
        share_one_heap()
        if child:
            children.end_with_the_parent()
            web.serve(host, port)
            return
        if not 1 <= processes <= MOST_PROCESSES:
            raise CommandError(f"--processes can be {MOST_PROCESSES} at most on this system, and 1 at least.")
        database.require_the_one_that_is_served()
        address = free_address(host, port)
        if health.disk_is_full() and has_been_prepared():
            # Serving lets people read why nothing is saved.
            self.stderr.write(f"The disk of {settings.DATA_DIR} is full. Make room, and then start Kinroll again.")
        else:
            prepare()
            if demo:
                self.set_up_demo()
            self.announce(host, port, whole_network=address in WILDCARD_ADDRESSES)
        self.stdout.flush()
        connection.close()
        further_process = ["serve", "--child", "--host", address, "--port", str(port)]
        with children.running(["worker", "--id", uuid4().hex], *[further_process] * (processes - 1)):
            web.serve(address, port)

    def set_up_demo(self) -> None:
        from kinroll.demo import add_demo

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
        if sending.is_paused():
            self.stdout.write(f"{sending.PAUSED} If this is now the real site, run: kinroll resume")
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
