"""Storing a page, with its versions and its mentions. The caller holds the campaign's lock."""

from collections.abc import Sequence

from django.db.models import Max, Q, QuerySet
from django.utils import timezone

from campaigns.models import Member
from characters.core.journal import index
from characters.models import Bond, Image, Mention, Page, Picture, Readers, Share, Showing, Tie, Version
from common.refusals import Refused

from .links import ids_in

TEXT_LIMIT = 100_000
# For one member in one campaign, so that reaching it tells nobody how much others have written.
MOST_PAGES = 5_000
# Of each part of a page.
VERSIONS_KEPT = 200


def require_room(member: Member, count: int) -> None:
    if member.campaign.pages.filter(author=member.user_id).count() + count > MOST_PAGES:
        raise Refused(f"One member can begin {MOST_PAGES:,} pages. Delete some for good first.")


def add_pages(member: Member, pages: Sequence[Page]) -> None:
    """New ones, which may link to each other."""
    if not pages:
        return
    require_room(member, len(pages))
    versions = []
    for page in pages:
        page.campaign, page.author_id = member.campaign, member.user_id
        index(page)
        versions += [_version(member, page, secret, 1) for secret in (False, True) if page.secret_text or not secret]
    Page.objects.bulk_create(pages, batch_size=200)
    Version.objects.bulk_create(versions, batch_size=200)
    _add_mentions(member, pages)


def save(member: Member, page: Page, was: Page) -> None:
    """`was` is a copy from before the changes."""
    changed = {
        False: (page.title, page.text, page.audience) != (was.title, was.text, was.audience),
        True: page.secret_text != was.secret_text,
    }
    if changed[False] or (page.kind, page.finished) != (was.kind, was.finished):
        page.changed_at = timezone.now()
    index(page)
    page.save()
    for secret in (part for part, has_changed in changed.items() if has_changed):
        versions = page.versions.filter(is_secret_part=secret)
        number = (versions.aggregate(latest=Max("number"))["latest"] or 0) + 1
        _version(member, page, secret, number).save(force_insert=True)
        versions.filter(number__lte=number - VERSIONS_KEPT).delete()
    if any(changed.values()):
        page.mentions.all().delete()
        _add_mentions(member, [page])


def _version(member: Member, page: Page, secret: bool, number: int) -> Version:
    version = Version(page=page, is_secret_part=secret, by_id=member.user_id, number=number)
    if secret:
        version.audience, version.text = Readers.GM, page.secret_text
    else:
        version.audience, version.title, version.text = page.audience, page.title, page.text
    return version


def _add_mentions(member: Member, pages: Sequence[Page]) -> None:
    mentions = []
    for page in pages:
        in_the_open = ids_in(page.text)
        for target in (in_the_open | ids_in(page.secret_text)) - {page.pk}:
            mentions.append(Mention(page=page, target_id=target, secret=target not in in_the_open))
    if mentions:
        targets = member.campaign.pages.only("pk").in_bulk({mention.target_id for mention in mentions})
        Mention.objects.bulk_create([each for each in mentions if each.target_id in targets], batch_size=500)


def destroy(pages: QuerySet[Page]) -> None:
    """With all that is theirs. A link to one then reads as hidden."""
    Mention.objects.filter(Q(page__in=pages) | Q(target__in=pages)).delete()
    Version.objects.filter(page__in=pages).delete()
    Showing.objects.filter(page__in=pages).delete()
    Bond.objects.filter(Q(person__in=pages) | Q(other__in=pages)).delete()
    Share.objects.filter(Q(child__in=pages) | Q(parent__in=pages)).delete()
    Tie.objects.filter(ancestor__in=pages).update(ancestor=None)
    remove_pictures(Picture.objects.filter(page__in=pages))
    pages.only("pk").delete()


def remove_pictures(pictures: QuerySet[Picture]) -> None:
    """An image goes with the last page that holds it."""
    images = list(pictures.values_list("image", flat=True))
    pictures.delete()
    Image.objects.filter(pk__in=images, pictures=None).only("pk").delete()
