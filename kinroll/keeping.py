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

KEPT = 7


def _keep(kind: str, stamp: str, make: Callable[[Path], object]) -> None:
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    if not (path := folder / f"{kind}-{stamp}.kinroll").exists():
        make(path)
    for old in sorted(folder.glob(f"{kind}-*.kinroll"))[:-KEPT]:
        old.unlink(missing_ok=True)


def before_migrating() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()) and backups.holds_data():
        _keep("before-upgrade", f"{datetime.now():%Y-%m-%d-%H%M%S}", backups.back_up)


def daily(make: Callable[[Path], object]) -> None:
    _keep("daily", str(date.today()), make)


def every_day() -> None:
    """Runs beside the server. A process of its own makes each backup, since workers are forked from this one."""

    def make(path: Path) -> None:
        subprocess.run([sys.executable, "-m", "kinroll", "backup", path], check=True, stdout=subprocess.DEVNULL)

    while True:
        time.sleep(60 * 60)
        try:
            daily(make)
        except (OSError, subprocess.CalledProcessError):
            logging.getLogger(__name__).exception("The daily backup failed.")
