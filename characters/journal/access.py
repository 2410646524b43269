"""What a member may read and change of the journal. Whoever may not read a page gets 404, and so learns nothing."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.models import Member
from characters.models import Bond, Page, PageKind, Picture, Readers, Showing, State, Tie, Version

# A list needs none of these.
LONG_FIELDS = ("text", "secret_text", "words", "secret_words")


def readable(member: Member, *, even_deleted: bool = False) -> QuerySet[Page]:
    """Its secret part is still only for GMs."""
    theirs = Q(audience=Readers.PARTY) | Q(audience=Readers.AUTHOR, author=member.user_id)
    if member.is_gm:
        theirs |= Q(audience=Readers.GM)
    else:
        theirs |= Q(pk__in=Showing.objects.filter(user=member.user_id).values("page"), deleted=False)
    pages = Page.objects.filter(theirs, campaign=member.campaign_id)
    return pages if even_deleted else pages.filter(deleted=False)


def listed(member: Member) -> QuerySet[Page]:
    """Without the pages of characters that have no name yet, or were given up."""
    abandoned = member.campaign.characters.filter(state=State.ABANDONED).values("pk")
    return readable(member).exclude(name="").exclude(character__in=abandoned).defer(*LONG_FIELDS)


def page_or_404(member: Member, page_id: UUID) -> Page:
    page = get_object_or_404(readable(member, even_deleted=True), pk=page_id)
    page.campaign = member.campaign
    return page


def may_change(member: Member, page: Page) -> bool:
    """Of a page that they can read. One that the GM has only shown them is not theirs to change."""
    return member.may_write and (member.is_gm or page.audience != Readers.GM)


def sees_secret_part(member: Member, page: Page) -> bool:
    return member.is_gm and not page.is_private


def may_destroy(member: Member, page: Page) -> bool:
    return member.may_write and page.deleted and (member.is_gm or page.is_private)


def may_unmake(member: Member, page: Page) -> bool:
    """Delete it, or change its kind. Either takes a person out of the family tree, past the guards on their bonds."""
    if not page.stands_alone or member.is_gm or page.kind != PageKind.PERSON or page.deleted:
        return page.stands_alone
    bonds = Bond.objects.filter(Q(person=page) | Q(other=page), audience=Readers.PARTY)
    seen = bonds.filter(
        person__audience=Readers.PARTY, other__audience=Readers.PARTY, person__deleted=False, other__deleted=False
    )
    return not (seen.exists() or Tie.objects.filter(ancestor=page, ended=False).exists())


def audiences_open_to(member: Member, page: Page | None) -> list[Readers]:
    """A page that others have written on, or see in the family tree, cannot become one member's own."""
    if page and not page.stands_alone:
        return []
    by_others = Version.objects.filter(Q() if member.is_gm else Q(is_secret_part=False)).exclude(by=member.user_id)
    is_all_theirs = not page or (page.author_id == member.user_id and not by_others.filter(page=page).exists())
    if page and is_all_theirs and page.kind == PageKind.PERSON:
        bonds = Bond.objects.filter(Q(person=page) | Q(other=page))
        is_all_theirs = not bonds.filter(Q() if member.is_gm else Q(audience=Readers.PARTY)).exists()
    return [Readers.PARTY, *[Readers.GM] * member.is_gm, *[Readers.AUTHOR] * is_all_theirs]


def versions_for(member: Member) -> QuerySet[Version]:
    """Those that they could have read when they were saved."""
    theirs = Q(audience=Readers.PARTY) | Q(audience=Readers.AUTHOR, by=member.user_id)
    return Version.objects.filter(theirs | Q(audience=Readers.GM) if member.is_gm else theirs)


def pictures_for(member: Member) -> QuerySet[Picture]:
    """Of pages that they can read."""
    pictures = Picture.objects.select_related("image").defer("image__small", "image__jpeg")
    return pictures if member.is_gm else pictures.filter(secret=False)
