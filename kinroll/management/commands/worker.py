"""The `worker` command, which runs the background work."""

import logging
import threading
import time
from argparse import SUPPRESS, ArgumentParser
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import uuid4

from django.core.management import BaseCommand, call_command
from django.db import Error, connection

from kinroll import health
from kinroll.models import Heartbeat
from kinroll.serving import children, housekeeping

SECONDS_BETWEEN_LOOKS = 0.5
SECONDS_BEFORE_TRYING_AGAIN = 5


class Command(BaseCommand):
    help = "Run the background work: mail, backups and long jobs. `serve` starts one by itself."
    # They would import every view.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        # `serve` names its worker, so that the next one need not wait to see that the last is dead.
        parser.add_argument("--id", default="", help=SUPPRESS)

    def handle(self, *args: Any, id: str, **options: Any) -> None:
        if id:
            children.end_with_the_parent()
        worker_id = id or uuid4().hex
        _in_the_background(
            housekeeping.every, housekeeping.SECONDS_BETWEEN_BEATS, partial(housekeeping.beat, worker_id)
        )
        _in_the_background(housekeeping.every, housekeeping.SECONDS_BETWEEN_CHORES, housekeeping.chores)
        try:
            _run_tasks(worker_id)
        finally:
            with suppress(Error):
                Heartbeat.objects.filter(name=worker_id).delete()


def _in_the_background(function: Any, *args: Any) -> None:
    threading.Thread(target=function, args=args, daemon=True).start()


def _run_tasks(worker_id: str) -> None:
    """Run tasks until told to stop, waiting out a database that is away."""
    while True:
        try:
            health.beat(worker_id)
            housekeeping.take_up_lost_tasks(also_of=worker_id)
            call_command(
                "db_worker", interval=SECONDS_BETWEEN_LOOKS, worker_id=worker_id, startup_delay=False, verbosity=0
            )
            return
        except Error as fault:
            logging.getLogger(__name__).warning("The worker cannot use the database, and will try again: %s", fault)
            connection.close()
            time.sleep(SECONDS_BEFORE_TRYING_AGAIN)
