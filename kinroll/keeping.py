"""The backups that an installation makes by itself, in its data folder."""

from datetime import date, datetime
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from . import backups

# How many backups of each kind are kept.
KEPT = 7


def before_migrating() -> None:
    """Make a backup if there are migrations to apply and data that they could harm."""
    executor = MigrationExecutor(connection)
    unapplied = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if unapplied and backups.holds_data():
        _keep("before-upgrade", _now())


def daily() -> None:
    """Make today's backup, unless there is one or there is nothing to keep."""
    if backups.holds_data():
        _keep("daily", str(date.today()))


def for_download() -> Path:
    return _keep("download", _now(), kept=1)


def newest_daily() -> Path | None:
    return max(_folder().glob("daily-*.kinroll"), default=None)


def _now() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"


def _folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def _keep(kind: str, stamp: str, kept: int = KEPT) -> Path:
    """Make the backup with this stamp if it is missing, and delete all but the newest of its kind."""
    folder = _folder()
    folder.mkdir(mode=0o700, exist_ok=True)
    path = folder / f"{kind}-{stamp}.kinroll"
    if not path.exists():
        backups.back_up(path)
    oldest_first = sorted(folder.glob(f"{kind}-*.kinroll"))
    for expired in oldest_first[:-kept]:
        expired.unlink(missing_ok=True)
    return path
