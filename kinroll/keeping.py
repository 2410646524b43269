"""The backups that `serve` makes of an SQLite installation by itself."""

import logging
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from . import backups

# How many backups of each kind are kept.
KEPT = 7
_SECONDS_BETWEEN_CHECKS = 60 * 60

WriteBackup = Callable[[Path], object]


def before_migrating() -> None:
    """Make a backup if there are migrations to apply and data that they could harm."""
    executor = MigrationExecutor(connection)
    unapplied = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if unapplied and backups.holds_data():
        _keep("before-upgrade", f"{datetime.now():%Y-%m-%d-%H%M%S}", backups.back_up)


def daily(write_backup: WriteBackup) -> None:
    """Make today's backup, unless there is one."""
    _keep("daily", str(date.today()), write_backup)


def every_day() -> None:
    """Make each day's backup, for as long as the server runs. It never returns, so it needs a thread of its own."""
    while True:
        time.sleep(_SECONDS_BETWEEN_CHECKS)
        try:
            daily(_back_up_in_a_subprocess)
        except (OSError, subprocess.CalledProcessError):
            logging.getLogger(__name__).exception("The daily backup failed.")


def _back_up_in_a_subprocess(path: Path) -> None:
    # Workers are forked from this process, and must not inherit an open connection to the database.
    subprocess.run([sys.executable, "-m", "kinroll", "backup", path], check=True, stdout=subprocess.DEVNULL)


def _keep(kind: str, stamp: str, write_backup: WriteBackup) -> None:
    """Make the backup with this stamp if it is missing, and delete all but the newest of its kind."""
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    path = folder / f"{kind}-{stamp}.kinroll"
    if not path.exists():
        write_backup(path)
    oldest_first = sorted(folder.glob(f"{kind}-*.kinroll"))
    for expired in oldest_first[:-KEPT]:
        expired.unlink(missing_ok=True)
