"""Putting a picture on a page, and taking it off."""

from itertools import count
from typing import IO
from uuid import UUID

from django.db.models import Sum
from django.utils import timezone

from campaigns.models import Campaign, Member
from characters.models import Image, Page, Picture
from characters.models.journal import as_a_title
from common.refusals import Refused
from rulesets.engine.questions import tidy_line
from rulesets.memory import heavy_work
from rulesets.pictures import MOST_BYTES, shrunk
from rulesets.prose import without_suffix

from . import storing
from .access import pictures_for, sees_secret_part
from .links import name_of
from .writes import writing_page

# The most pixels on a side: enough to read a map by, and what a page shows until it is tapped.
SIDE = 4_096
SMALL_SIDE = 1_000
MEGABYTE = 2**20
# For all of a campaign's pictures, as they are stored.
ALLOWANCE = 200 * MEGABYTE
MOST_ON_A_PAGE = 50
_LONGEST_NAME = 100


@heavy_work()
def decoded(upload: IO[bytes]) -> Image:
    """One that is not stored yet. Raises BadPicture."""
    large, small = shrunk(upload.read(MOST_BYTES + 1), SIDE, SMALL_SIDE)
    size = len(large.content) + len(small.content)
    return Image(width=large.width, height=large.height, size=size, small=small.content, jpeg=large.content)


def name_from(file_name: str) -> str:
    return tidy_line(as_a_title(without_suffix(file_name)))[:_LONGEST_NAME] or "Picture"


def keep(campaign: Campaign, image: Image) -> None:
    """The caller holds the campaign's lock."""
    if (campaign.images.aggregate(used=Sum("size"))["used"] or 0) + image.size > ALLOWANCE:
        raise Refused(f"A campaign has room for {ALLOWANCE // MEGABYTE} MB of pictures. Remove some first.")
    image.campaign = campaign
    image.save(force_insert=True)


def add(member: Member, page_id: UUID, picture_id: UUID, file_name: str, image: Image, *, secret: bool = False) -> None:
    with writing_page(member, page_id) as (member, page):
        if Picture.objects.filter(pk=picture_id).exists():
            return
        if secret and not sees_secret_part(member, page):
            raise Refused("Only a GM can add to a page’s secret part.")
        taken = [name_of(name) for name in page.pictures.filter(secret=secret).values_list("name", flat=True)]
        if len(taken) >= MOST_ON_A_PAGE:
            raise Refused(f"A page holds {MOST_ON_A_PAGE} pictures.")
        stem = name_from(file_name)
        names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        keep(member.campaign, image)
        name = next(name for name in names if name_of(name) not in taken)
        page.pictures.create(id=picture_id, image=image, name=name, secret=secret)
        _note_the_change(page, secret)


def remove(member: Member, page_id: UUID, picture_id: UUID) -> None:
    with writing_page(member, page_id) as (member, page):
        if picture := pictures_for(member).filter(page=page, pk=picture_id).first():
            storing.remove_pictures(page.pictures.filter(pk=picture_id))
            _note_the_change(page, picture.secret)


def _note_the_change(page: Page, secret: bool) -> None:
    if not secret:
        page.changed_at = timezone.now()
        page.save(update_fields=["changed_at"])
