"""Mail that tells a user when it is their move."""

import logging
from collections.abc import Iterable
from functools import partial
from smtplib import SMTPException

from django.conf import settings
from django.core.cache import cache
from django.core.mail import send_mail
from django.db import transaction
from django.urls import reverse

from .models import User

QUIET_SECONDS = 10 * 60
SENDING_ERRORS = (SMTPException, OSError)


def tell(users: Iterable[User], subject: str, path: str) -> None:
    """Mail those who want it, once the write is committed, and about one page every ten minutes at most."""
    if not settings.MAIL_IS_SET_UP:
        return
    one_line = " ".join(subject.split())
    for user in users:
        if user.email and user.wants_mail and user.is_active:
            transaction.on_commit(partial(_send, user, one_line, path))


def _send(user: User, subject: str, path: str) -> None:
    first_in_a_while = cache.add(f"mailed:{user.pk}:{path}", True, QUIET_SECONDS)
    if not first_in_a_while:
        return
    site = settings.PUBLIC_URL
    link = site + path if site else ""
    body = f"{subject}\n\n{link}\n\nTo stop these, untick the box at {site}{reverse('account')}\n"
    try:
        send_mail(subject, body, None, [user.email])
    except SENDING_ERRORS:
        log_failure()


def log_failure() -> None:
    logging.getLogger(__name__).exception("Mail could not be sent.")
