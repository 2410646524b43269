"""Whether a write would succeed, and what to say when it would not."""

import errno
import shutil
from typing import Any

from django.conf import settings
from django.core.cache.backends.db import DatabaseCache
from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone

from .models import Heartbeat

# With less room than this, the next write may not fit.
LEAST_FREE_BYTES = 2**20
DISK_FULL = "The server’s disk is full, so nothing can be saved until its admin makes room."
DATABASE_AWAY = "The server cannot use its database just now, so nothing can be saved. Try again in a minute."
WRITE = "write"
# What PostgreSQL answers when its disk is full.
_DISK_FULL_STATE = "53100"


def beat(name: str) -> None:
    heartbeat = Heartbeat(name=name, at=timezone.now())
    Heartbeat.objects.bulk_create([heartbeat], update_conflicts=True, unique_fields=["name"], update_fields=["at"])


def disk_is_full() -> bool:
    return shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES


def try_a_write() -> None:
    """Raise what a user's write would, if it would fail."""
    if connection.vendor == "sqlite" and disk_is_full():
        raise OSError(errno.ENOSPC, "No space left on device")
    beat(WRITE)


def why_out_of_order(fault: BaseException | None) -> str:
    """Words for a fault of the disk or the database. Blank for any other."""
    if isinstance(fault, OSError) and fault.errno in (errno.ENOSPC, errno.EDQUOT):
        return DISK_FULL
    if not isinstance(fault, OperationalError | InterfaceError):
        return ""
    if connection.vendor == "sqlite":
        is_full = disk_is_full() or "disk is full" in str(fault)
    else:
        is_full = getattr(fault.__cause__, "sqlstate", "") == _DISK_FULL_STATE
    return DISK_FULL if is_full else DATABASE_AWAY


class Cache(DatabaseCache):
    """Django's cache passes over a failed write, which a rate limit would take for too many attempts."""

    def add(self, key: Any, *args: Any, **options: Any) -> bool:
        added = super().add(key, *args, **options)
        if not added and not self.has_key(key):
            try_a_write()
        return added
