"""Sending mail. Only the worker does, so a slow mail server never holds up a page."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import wraps
from smtplib import SMTPException, SMTPRecipientsRefused
from typing import Any

from django.core.cache import cache
from django.core.mail import send_mail
from django.utils import timezone
from django_tasks import task

from . import sending

QUIET_SECONDS = 10 * 60
# The wait before each further try. A task that has failed after the last is given up.
RETRY_SECONDS = (15, 60, 5 * 60, 15 * 60, 60 * 60, 4 * 60 * 60, 12 * 60 * 60)
# Mail goes ahead of long jobs.
PRIORITY = 10
_LAST_ATTEMPT = "last-mail"
_ATTEMPT_KEPT_SECONDS = 90 * 24 * 60 * 60


class NotSent(Exception):
    """The mail server did not take a mail, but may later."""


@dataclass(frozen=True)
class Attempt:
    at: datetime
    # Blank if the mail server took it.
    fault: str


def last_attempt() -> Attempt | None:
    attempt: Attempt | None = cache.get(_LAST_ATTEMPT)
    return attempt


def send(address: str, subject: str, body: str) -> None:
    """Send one mail now. An address that the mail server refuses for good is passed over."""
    if sending.is_paused():
        raise NotSent
    try:
        send_mail(" ".join(subject.split()), body, None, [address])
    except (SMTPException, OSError) as fault:
        reason = str(fault) or type(fault).__name__
        logging.getLogger(__name__).warning("Mail could not be sent: %s", reason)
        cache.set(_LAST_ATTEMPT, Attempt(timezone.now(), reason), _ATTEMPT_KEPT_SECONDS)
        if not _is_refused_for_good(fault):
            raise NotSent from fault
    else:
        cache.set(_LAST_ATTEMPT, Attempt(timezone.now(), ""), _ATTEMPT_KEPT_SECONDS)


def _is_refused_for_good(fault: Exception) -> bool:
    return isinstance(fault, SMTPRecipientsRefused) and all(code >= 500 for code, _ in fault.recipients.values())


def mail_task(function: Callable[..., None]) -> Any:
    """Make a task of a function that sends mail. It is tried again, later and later, while that fails."""

    @wraps(function)
    def with_retries(*args: Any, failures: int = 0) -> None:
        try:
            function(*args)
        except NotSent:
            if failures < len(RETRY_SECONDS):
                later = timezone.now() + timedelta(seconds=RETRY_SECONDS[failures])
                queued.using(run_after=later).enqueue(*args, failures=failures + 1)

    queued = task(priority=PRIORITY)(with_retries)
    return queued


@task(priority=PRIORITY)
def send_a_test(address: str) -> None:
    """It is tried once, since the admin is waiting to read how it went."""
    with suppress(NotSent):
        send(address, "A test from Kinroll", "Kinroll can send mail.\n")
