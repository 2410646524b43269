from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import F

from .models import Campaign


class Refused(Exception):
    """A write that the present state does not allow. The message is for the person who asked."""


@contextmanager
def writing(campaign_id: UUID) -> Iterator[None]:
    """The transaction of every write. It locks the campaign's row and no other, so writes cannot deadlock.

    Whatever a write decides by must be read again inside it.
    """
    with transaction.atomic():
        Campaign.objects.filter(pk=campaign_id).update(pulse=F("pulse") + 1)
        yield


@contextmanager
def writing_campaign(campaign: Campaign) -> Iterator[Campaign]:
    with writing(campaign.pk):
        yield Campaign.objects.select_related("revision").get(pk=campaign.pk)
