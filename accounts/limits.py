"""Limits on how often one user can do something costly."""

import time

from django.conf import settings
from django.db import transaction
from django.db.models import F

from common.refusals import TooOften

from .models import Usage


def spend(action: str, who: object) -> None:
    """Count one use of an action in this minute, or raise `TooOften` if its rate is used up."""
    minute = int(time.time() // 60)
    most = settings.RATES[action]
    key = f"{action} {minute} {who}"
    with transaction.atomic():
        Usage.objects.filter(minute__lt=minute).delete()
        Usage.objects.bulk_create([Usage(key=key, minute=minute)], ignore_conflicts=True)
        allowed = Usage.objects.filter(key=key, count__lt=most).update(count=F("count") + 1)
    if not allowed:
        raise TooOften(f"That can be done {most} times a minute. Wait a minute, then try again.")
