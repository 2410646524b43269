"""Whether the site may send mail and post to Discord. A restored one may be only a copy, so it waits for its admin."""

from django.core.cache import cache

PAUSED = "This site was restored from a backup, and sends no mail and posts nothing to Discord until its admin says so."
# The cache is a table that every server shares and no backup holds, and it drops only what has expired.
_KEY = "sending-is-paused"


def is_paused() -> bool:
    return cache.has_key(_KEY)


def pause() -> None:
    # Unlike `set`, this raises if the write fails.
    cache.add(_KEY, True, timeout=None)


def resume() -> None:
    cache.delete(_KEY)
