"""Showing a page or a picture to the table, and what waits to be seen."""

from collections.abc import Collection
from copy import copy
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.locking import writing_as_gm
from campaigns.models import Member
from characters.models import Page, PageKind, Picture, Readers, Showing
from characters.models.journal import as_a_title
from common.refusals import Refused

from . import storing
from .access import LONG_FIELDS, readable

# After that it waits in the journal.
OPENS_WITHIN = timedelta(hours=3)


def show_page(member: Member, page_id: UUID, to: Collection[int] | None = None) -> None:
    """`to` has the ids of some members. Without it the page becomes the party's. Its secret part stays secret."""
    with writing_as_gm(member.campaign, member.user) as member:
        page = readable(member).filter(pk=page_id).first()
        if not page:
            raise Refused("That page is gone.")
        if page.character and page.character.hidden:
            raise Refused("That page is as hidden as its NPC. Bring the NPC into the party, or show a picture of it.")
        _show(member, page, to)


def show_picture(
    member: Member, picture_id: UUID, handout_id: UUID, title: str, to: Collection[int] | None = None
) -> Page:
    """It goes on a handout of its own, so that nothing else of its page is given away."""
    with writing_as_gm(member.campaign, member.user) as member:
        if earlier := readable(member).filter(pk=handout_id).first():
            return earlier
        picture = Picture.objects.filter(pk=picture_id, page__in=readable(member)).first()
        if not picture:
            raise Refused("That picture is gone.")
        title = as_a_title(title) or "A picture"
        handouts = readable(member).filter(kind=PageKind.HANDOUT, title=title, text="")
        handout = next((each for each in handouts if _holds_only(each, picture)), None)
        if not handout:
            handout = Page(id=handout_id, kind=PageKind.HANDOUT, title=title, audience=Readers.GM)
            storing.add_pages(member, [handout])
            handout.pictures.create(image_id=picture.image_id, name=title)
        _show(member, handout, to)
    return handout


def _holds_only(page: Page, picture: Picture) -> bool:
    return list(page.pictures.filter(secret=False).values_list("image", flat=True)) == [picture.image_id]


def _show(gm: Member, page: Page, to: Collection[int] | None) -> None:
    players = gm.campaign.members.present().filter(is_gm=False)
    users = list((players if to is None else players.filter(pk__in=to)).values_list("user", flat=True))
    if to is not None and not users:
        raise Refused("Tick at least one player.")
    was = copy(page)
    if to is None:
        page.audience = Readers.PARTY
    elif page.is_private:
        page.audience = Readers.GM
    if not was.is_shared:
        # Its readers are not to learn when it was prepared.
        page.changed_at = timezone.now()
    storing.save(gm, page, was)
    Showing.objects.bulk_create(
        [Showing(page=page, user_id=user_id) for user_id in users],
        update_conflicts=True,
        unique_fields=["page", "user"],
        update_fields=["missed", "seen", "at"],
    )


def take_back(member: Member, page_id: UUID) -> None:
    """From those to whom a secret page was shown."""
    with writing_as_gm(member.campaign, member.user) as member:
        Showing.objects.filter(page__in=readable(member).filter(pk=page_id, audience=Readers.GM)).delete()


def unseen(*members: Member) -> QuerySet[Showing]:
    """What waits for one user in some campaigns, the latest first."""
    campaigns = [member.campaign_id for member in members if not member.gone]
    showings = Showing.objects.filter(user__in={member.user_id for member in members}, seen=False)
    showings = showings.filter(page__campaign__in=campaigns, page__deleted=False)
    return showings.select_related("page").defer(*(f"page__{name}" for name in LONG_FIELDS))


def to_open(member: Member) -> Showing | None:
    """What the GM has just shown them."""
    return None if member.is_gm else unseen(member).filter(missed=False, at__gt=timezone.now() - OPENS_WITHIN).first()


def mark_seen(member: Member, page: Page) -> None:
    """It takes no lock, since no write decides anything by it."""
    waiting = page.showings.filter(user=member.user_id, seen=False)
    if not member.is_gm and waiting.exists():
        waiting.update(seen=True)
