"""Writing, changing, deleting and pinning a page."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from uuid import UUID

from campaigns.locking import keep_secret, writing_as_gm, writing_as_member
from campaigns.models import Member
from characters.models import Page, PageKind, Readers
from characters.models.journal import TITLE_LIMIT, as_a_title
from common.refusals import Outdated, Refused
from rulesets.engine.questions import tidy_line

from . import storing
from .access import audiences_open_to, may_change, may_destroy, may_unmake, readable, sees_secret_part, versions_for
from .links import Linker, name_of
from .marked import split_secret
from .merging import merged

MOST_NEW_LINKS = 100
MOST_PINNED = 20


@dataclass(frozen=True)
class Typed:
    """One part of a page as a member has it, and the id of the version that they began from."""

    text: str
    seen: UUID | None = None


@dataclass(frozen=True)
class Edit:
    """What is None stays as it is."""

    title: str | None = None
    kind: PageKind | None = None
    audience: Readers | None = None
    finished: bool | None = None
    text: Typed | None = None
    secret_text: Typed | None = None
    # The kind of each page that a link is to make, by its title. Any other becomes a note.
    new_kinds: Mapping[str, PageKind] = field(default_factory=dict)
    # The pages that were chosen for links, since others may have their titles too.
    picked: Collection[UUID] = ()
    # What `readers_of` gave when its writer began.
    seen_readers: str = ""


@contextmanager
def writing_page(member: Member, page_id: UUID, *, even_deleted: bool = False) -> Iterator[tuple[Member, Page]]:
    """Lock for a change to a page. Players' open pages are refreshed only if they could tell."""
    with writing_as_member(member.campaign, member.user) as member:
        page = readable(member, even_deleted=True).filter(pk=page_id).first()
        if not (page and may_change(member, page)):
            raise Refused("That page is not yours to change.")
        if page.deleted and not even_deleted:
            raise Refused("That page has been deleted. Bring it back first.")
        before = _as_players_know(page)
        yield member, page
        if _as_players_know(page) == before:
            keep_secret(member.campaign)


def _as_players_know(page: Page) -> object:
    readers = list(page.showings.values_list("user", "at"))
    return (page.is_shared or bool(readers)) and (page.changed_at, page.deleted, readers)


def create(member: Member, page_id: UUID, edit: Edit) -> Page:
    """The same id again gives the same page."""
    with writing_as_member(member.campaign, member.user) as member:
        if earlier := readable(member, even_deleted=True).filter(pk=page_id).first():
            return earlier
        if Page.objects.filter(pk=page_id).exists():
            raise Refused("This form was already used. Reload it.")
        page = Page(id=page_id, kind=edit.kind or PageKind.NOTE, audience=edit.audience or Readers.PARTY)
        if page.audience not in audiences_open_to(member, None):
            raise Refused("Only a GM can write a page for the GMs.")
        page.title = as_a_title(edit.title or "")
        storing.add_pages(member, [page, *_take_texts(member, page, edit)])
        if not page.is_shared:
            keep_secret(member.campaign)
    return page


def change(member: Member, page_id: UUID, edit: Edit) -> bool:
    """Returns whether someone else had changed its text meanwhile. Both changes are then kept."""
    with writing_page(member, page_id) as (member, page):
        if edit.seen_readers and not _has_no_new_readers(page, edit):
            raise Outdated("This page was shown or shared while you wrote. Check who can read it, and save again.")
        was = copy(page)
        if edit.title and not page.character_id:
            page.title = as_a_title(edit.title)
        if edit.kind and may_unmake(member, page):
            page.kind = edit.kind
        if edit.finished is not None:
            page.finished = edit.finished
        if edit.audience and edit.audience != page.audience:
            _set_audience(member, page, edit.audience)
        overtaken = any(_is_overtaken(member, page, secret, typed) for secret, typed in _parts(edit))
        storing.add_pages(member, _take_texts(member, page, edit))
        if edit.audience and page.is_private:
            _give_the_gms_theirs(member, page)
        storing.save(member, page, was)
        if page.text and not was.text:
            # They may have looked before there was a recap.
            page.showings.filter(missed=True).update(seen=False)
    return overtaken


def readers_of(page: Page) -> str:
    shown_to = [] if page.is_shared else page.showings.values_list("user", flat=True)
    return " ".join([page.audience, *map(str, shown_to)])


def _has_no_new_readers(page: Page, edit: Edit) -> bool:
    seen = edit.seen_readers.split()
    return Readers.PARTY in (edit.audience, *seen) or set(readers_of(page).split()) <= set(seen)


def _with_secrets_moved(edit: Edit) -> Edit:
    """A GM may paste what Obsidian, or a download, marks as secret."""
    shown, moved = split_secret(edit.text.text) if edit.text else ("", "")
    if not (edit.text and moved):
        return edit
    secret = edit.secret_text or Typed("")
    secret = replace(secret, text=f"{secret.text}\n\n{moved}".strip())
    return replace(edit, text=replace(edit.text, text=shown), secret_text=secret)


def _parts(edit: Edit) -> list[tuple[bool, Typed]]:
    return [(secret, typed) for secret, typed in ((False, edit.text), (True, edit.secret_text)) if typed]


def _is_overtaken(member: Member, page: Page, secret: bool, typed: Typed) -> bool:
    latest = page.versions.filter(is_secret_part=secret).only("page", "by").first()
    return bool(latest and latest.pk != typed.seen and latest.by_id != member.user_id)


def _take_texts(member: Member, page: Page, edit: Edit) -> list[Page]:
    """Lay what was typed over the page. Returns the new pages that its links name, each as secret as its link."""
    kinds = {name_of(title): kind for title, kind in edit.new_kinds.items()}
    new: dict[str, Page] = {}
    for secret, typed in _parts(_with_secrets_moved(edit) if sees_secret_part(member, page) else edit):
        if secret and typed.text and not member.is_gm:
            raise Refused("Only a GM can write a page’s secret part.")
        if secret and not member.is_gm:
            continue

        def make_page(title: str, secret: bool = secret) -> UUID:
            name = name_of(title)
            if name == name_of(page.title):
                return page.pk
            audience = Readers.GM if secret and not page.is_private else page.audience
            made = Page(title=tidy_line(title)[:TITLE_LIMIT], kind=kinds.get(name, PageKind.NOTE), audience=audience)
            return new.setdefault(name, made).pk

        seen = page.versions.filter(pk=typed.seen, is_secret_part=secret).first() if typed.seen else None
        before = seen.text if seen else ""
        attribute = "secret_text" if secret else "text"
        text = merged(
            before, getattr(page, attribute), Linker(member, before, edit.picked).stored(typed.text, make_page)
        )
        setattr(page, attribute, text)
    if page.is_private and page.secret_text and member.is_gm:
        # A page of one's own has no other part.
        page.text, page.secret_text = f"{page.text}\n\n{page.secret_text}".strip(), ""
        if not page._state.adding:
            page.pictures.update(secret=False)
    if len(new) > MOST_NEW_LINKS:
        raise Refused(f"These links would make {len(new):,} new pages. One save can make {MOST_NEW_LINKS}.")
    return list(new.values())


def _set_audience(member: Member, page: Page, audience: Readers) -> None:
    if audience not in audiences_open_to(member, page):
        raise Refused("You cannot give this page those readers.")
    page.audience = audience
    page.pinned &= not page.is_private
    if not page.is_shared:
        page.showings.all().delete()


def _give_the_gms_theirs(member: Member, page: Page) -> None:
    """A player has taken their page back. Its secret part, which they must not learn of, becomes a page of its own."""
    secret_pictures = page.pictures.filter(secret=True)
    if not (page.secret_text or secret_pictures.exists()):
        return
    theirs = Page(title=page.title, kind=page.kind, audience=Readers.GM, text=page.secret_text)
    storing.add_pages(member.campaign.members.get(user=member.campaign.owner_id), [theirs])
    secret_pictures.update(page=theirs, secret=False)
    page.versions.filter(is_secret_part=True).update(page=theirs)
    page.secret_text = ""


def restore(member: Member, page_id: UUID, version_id: UUID) -> None:
    """Save an earlier version as the newest."""
    with writing_page(member, page_id) as (member, page):
        version = versions_for(member).filter(page=page, pk=version_id).first()
        if not version or (version.is_secret_part and not sees_secret_part(member, page)):
            raise Refused("That version is no longer kept.")
        was = copy(page)
        if version.is_secret_part:
            page.secret_text = version.text
        else:
            page.text = version.text
            page.title = page.title if page.character_id else version.title
        storing.save(member, page, was)


def set_deleted(member: Member, page_id: UUID, deleted: bool) -> None:
    with writing_page(member, page_id, even_deleted=True) as (member, page):
        if not page.stands_alone:
            raise Refused("The page of a character or a night cannot be deleted.")
        if deleted and not may_unmake(member, page):
            raise Refused(f"{page} is in the family tree. Remove their bonds first, or ask a GM.")
        page.deleted = deleted
        page.pinned &= not deleted
        page.save(update_fields=["deleted", "pinned"])


def destroy(member: Member, page_id: UUID) -> None:
    with writing_page(member, page_id, even_deleted=True) as (member, page):
        if not may_destroy(member, page):
            raise Refused("Only a GM can delete a shared page for good, and only once it has been deleted.")
        storing.destroy(Page.objects.filter(pk=page_id))


def set_pinned(member: Member, page_id: UUID, pinned: bool) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        keep_secret(member.campaign)
        pages = readable(member)
        if pinned and pages.filter(pinned=True).exclude(pk=page_id).count() >= MOST_PINNED:
            raise Refused(f"The Table holds {MOST_PINNED} pages. Unpin one first.")
        if not pages.filter(pk=page_id).update(pinned=pinned):
            raise Refused("That page is gone.")
