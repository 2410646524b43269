"""The backups that an installation makes by itself, in its data folder."""

from datetime import date, datetime
from pathlib import Path

from django.conf import settings

from . import backups

# How many backups of each kind are kept.
KEPT = 7


def before_an_upgrade() -> None:
    """Make a backup, and delete no earlier one: an upgrade that failed may have left the data half migrated."""
    if not backups.holds_data():
        return
    earlier = _oldest_first("before-upgrade")
    made = _make("before-upgrade", _now())
    # A server that fails and is started again, over and over, must not fill the disk.
    if earlier and made != earlier[-1] and backups.are_alike(made, earlier[-1]):
        made.unlink()


def after_an_upgrade() -> None:
    _keep_the_newest("before-upgrade", KEPT)


def daily() -> None:
    """Make today's backup, unless there is one or there is nothing to keep."""
    if backups.holds_data():
        _make("daily", str(date.today()))
        _keep_the_newest("daily", KEPT)


def for_download() -> Path:
    made = _make("download", _now())
    _keep_the_newest("download", 1)
    return made


def newest_daily() -> Path | None:
    return max(_oldest_first("daily"), default=None)


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def _now() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"


def _oldest_first(kind: str) -> list[Path]:
    return sorted(folder().glob(f"{kind}-*.kinroll"))


def _make(kind: str, stamp: str) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    path = folder() / f"{kind}-{stamp}.kinroll"
    if not path.exists():
        backups.back_up(path)
    return path


def _keep_the_newest(kind: str, count: int) -> None:
    for expired in _oldest_first(kind)[:-count]:
        expired.unlink(missing_ok=True)
