from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import F

from kinroll.web.refusals import Refused

from .models import Campaign


@contextmanager
def writing(campaign_id: UUID, even_archived: bool = False, pulse: int | None = None) -> Iterator[bool]:
    """The transaction of every write. It locks the campaign's row and no other, so writes cannot deadlock.

    Whatever a write decides by must be read again inside it, unless this yields true: the campaign was still at
    the given `pulse`, so nothing in it has changed.
    """
    with transaction.atomic():
        open_ones = Campaign.objects.filter(pk=campaign_id, **({} if even_archived else {"archived": False}))
        quiet = pulse is not None and bool(open_ones.filter(pulse=pulse).update(pulse=pulse + 1))
        if not quiet and not open_ones.update(pulse=F("pulse") + 1):
            raise Refused("This campaign is archived, so nothing in it can change until a GM restores it.")
        yield quiet


@contextmanager
def writing_campaign(campaign: Campaign, even_archived: bool = False) -> Iterator[Campaign]:
    with writing(campaign.pk, even_archived):
        yield Campaign.objects.select_related("revision").get(pk=campaign.pk)
