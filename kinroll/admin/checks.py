"""Whether the public address, mail, backups and the worker are in order."""

import shutil
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.timesince import timesince

from accounts import mail
from common.requests import came_from_outside
from kinroll import keeping
from kinroll.serving import housekeeping

# A daily backup may be a little over a day old.
OLDEST_GOOD_BACKUP = timedelta(hours=26)
LITTLE_ROOM = 200 * 2**20


@dataclass(frozen=True)
class Check:
    title: str
    in_order: bool
    words: str


def all_checks(request: HttpRequest) -> list[Check]:
    return [_address(request), _worker(), _mail(), _backups(), _disk()]


def _address(request: HttpRequest) -> Check:
    title = "Public address"
    public = settings.PUBLIC_URL
    if not public:
        reach = "but the site is reached from outside" if came_from_outside(request) else "so links may work only here"
        return Check(title, False, f"None is set, {reach}. Save KINROLL_URL, as the hosting guide says.")
    if not settings.BEHIND_PROXY:
        return Check(title, False, f"{public} is not https, so passwords cross the network as they are typed.")
    if urlsplit(f"//{request.get_host()}").hostname != urlsplit(public).hostname:
        return Check(title, False, f"Links use {public}, but you came by another name. Open this page by that one.")
    if "X-Forwarded-For" not in request.headers:
        return Check(title, False, "The proxy does not send X-Forwarded-For, so all visitors share one rate limit.")
    return Check(title, True, f"Links use {public}, and you came by it.")


def _worker() -> Check:
    title = "Worker"
    if not housekeeping.living_workers().exists():
        words = "It is not running, so mail, backups and long work wait. Use “kinroll serve” or run “kinroll worker”."
        return Check(title, False, words)
    return Check(title, True, "It is running.")


def _mail() -> Check:
    title = "Mail"
    if not settings.MAIL_IS_SET_UP:
        return Check(
            title, False, "It is not set up, so nobody is mailed their move. It is optional: KINROLL_SMTP_URL."
        )
    last = mail.last_attempt()
    if not last:
        return Check(title, False, "It is set up, but none has been sent lately. Send a test.")
    if last.fault:
        return Check(title, False, f"The last mail failed, {timesince(last.at, depth=1)} ago: {last.fault}")
    return Check(title, True, f"The mail server took the last one, {timesince(last.at, depth=1)} ago.")


def _backups() -> Check:
    title = "Backups"
    newest = keeping.newest_daily()
    if not newest:
        return Check(title, False, "None has been made yet. The first comes within ten minutes, then one a day.")
    made = datetime.fromtimestamp(newest.stat().st_mtime, UTC)
    words = f"The newest was made {timesince(made, depth=1)} ago, in {newest.parent}. Keep a copy elsewhere too."
    return Check(title, timezone.now() - made < OLDEST_GOOD_BACKUP, words)


def _disk() -> Check:
    free = shutil.disk_usage(settings.DATA_DIR).free
    return Check("Disk", free > LITTLE_ROOM, f"{filesizeformat(free)} is free.")
