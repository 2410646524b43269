"""The transaction of every write. It locks the campaign's row and no other, so writes cannot deadlock.

Whatever a write decides by is read again inside the lock, and that includes who may make it. A view's own check only
chooses the page to show.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.db.models import F

from accounts.models import User
from common.refusals import Refused

from .models import Campaign, Member

# SQLite keeps no queue for its lock. A write that waits tries for it ten times a second, so it needs this long a pause.
_SECONDS_OF_PAUSE = 0.12
_SECONDS_BETWEEN_PAUSES = 0.3


@contextmanager
def _lock(campaign: Campaign, even_archived: bool) -> Iterator[None]:
    campaigns = Campaign.objects.filter(pk=campaign.pk)
    if not even_archived:
        if campaign.game_is_missing:
            raise Refused(campaign.why_unplayable)
        campaigns = campaigns.filter(archived=False)
    with transaction.atomic():
        # Updating the row is what locks it.
        locked = campaigns.update(pulse=F("pulse") + 1)
        if not locked:
            raise Refused("This campaign is archived, so nothing in it can change until a GM restores it.")
        yield


def keep_secret(campaign: Campaign) -> None:
    """Say that players may not know of the write that holds the lock, so that their open pages are not refreshed."""
    # Counted from what was read under this lock, so that saying it twice counts once.
    Campaign.objects.filter(pk=campaign.pk).update(secret_writes=campaign.secret_writes + 1)


@contextmanager
def writing(campaign: Campaign, *, even_archived: bool = False) -> Iterator[Campaign]:
    """Lock for a write that needs no membership, such as joining. Yields the campaign as it now stands."""
    with _lock(campaign, even_archived):
        yield Campaign.objects.select_related("revision").get(pk=campaign.pk)


@contextmanager
def writing_as_member(campaign: Campaign, user: User, *, even_archived: bool = False) -> Iterator[Member]:
    """Lock for a write by any member. Yields the member, and with it the campaign, as they now stand."""
    with _lock(campaign, even_archived):
        member = user.memberships.present().select_related("campaign__revision").filter(campaign=campaign.pk).first()
        if not member:
            raise Refused("You are not in this campaign.")
        yield member


@contextmanager
def writing_as_gm(campaign: Campaign, user: User, *, even_archived: bool = False) -> Iterator[Member]:
    """Lock for a write that only a GM may make."""
    with writing_as_member(campaign, user, even_archived=even_archived) as member:
        if not member.is_gm:
            raise Refused("Only a GM of this campaign can do that.")
        yield member


class Pace:
    """For work that takes the lock many times in a row."""

    def __init__(self) -> None:
        self.working_since = time.monotonic()

    def let_others_write(self) -> None:
        """Pause, if it is time to. The caller holds no lock."""
        if connection.vendor == "sqlite" and time.monotonic() - self.working_since > _SECONDS_BETWEEN_PAUSES:
            time.sleep(_SECONDS_OF_PAUSE)
            self.working_since = time.monotonic()
