"""What the journal's templates show."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaigns.models import Member
from characters.core.access import Visit
from characters.models import Character, Mention, Page, PageKind, Picture, Readers, Showing, State, Version
from rulesets.prose import Attributes

from . import access, showing
from .digest import Digests
from .links import Titles
from .rendering import Reading, picture_attributes

# The heading of each kind's list.
HEADINGS = {
    PageKind.PERSON: "People",
    PageKind.PLACE: "Places",
    PageKind.QUEST: "Quests",
    PageKind.NOTE: "Notes",
    PageKind.HANDOUT: "Handouts",
    PageKind.NIGHT: "Nights",
}
MOST_BACKLINKS = 50
_LATEST_PEOPLE = 3
# A longer page that is pinned to the Table starts folded.
_LONGEST_SHOWN_AT_ONCE = 1_500
# Of each kind, on the live sheet's tab.
_AT_HAND = {PageKind.QUEST: 5, PageKind.PERSON: 8, PageKind.PLACE: 4, PageKind.HANDOUT: 4, PageKind.NOTE: 4}


class Row(NamedTuple):
    page: Page
    line: str


def rows_of(member: Member, pages: Iterable[Page]) -> list[Row]:
    pages = list(pages)
    reading = Reading(member, *(page.opening for page in pages))
    return [Row(page, reading.plain(page.opening)) for page in pages]


def in_order(member: Member, kind: str) -> QuerySet[Page]:
    """Those of one kind, or else of every kind with the latest first."""
    pages = access.listed(member)
    if kind not in PageKind.values:
        return pages.order_by("-changed_at", "pk")
    order = {PageKind.NIGHT: ["-night__number"], PageKind.QUEST: ["finished", "name"]}.get(PageKind(kind), ["name"])
    return pages.filter(kind=kind).order_by(*order, "pk")


class ShownPicture(NamedTuple):
    picture: Picture
    anchor: Attributes
    image: Attributes


@dataclass(frozen=True)
class Part:
    html: str
    # Those that its text does not place.
    pictures: list[ShownPicture]


def parts_of(member: Member, page: Page, reading: Reading, pictures: list[Picture]) -> tuple[Part, Part | None]:
    """What all its readers see, and its secret part if that is this member's to see and holds anything."""
    in_the_open = [picture for picture in pictures if not picture.secret]
    html = reading.show(page.text, in_the_open, secret=not page.is_shared)
    secrets = [picture for picture in pictures if picture.secret]
    has_secrets = access.sees_secret_part(member, page) and (page.secret_text or secrets)
    shown = Part(html, _unplaced(in_the_open, reading))
    if not has_secrets:
        return shown, None
    html = reading.show(page.secret_text, secrets + in_the_open, secret=True)
    return shown, Part(html, _unplaced(secrets, reading))


def _unplaced(pictures: list[Picture], reading: Reading) -> list[ShownPicture]:
    return shown_pictures(reading.member, [picture for picture in pictures if picture not in reading.placed])


def shown_pictures(member: Member, pictures: Iterable[Picture]) -> list[ShownPicture]:
    return [ShownPicture(picture, *picture_attributes(picture, member.campaign_id)) for picture in pictures]


class OpenPage:
    """One page, as a member reads it."""

    def __init__(self, member: Member, page: Page, in_a_drawer: bool = False) -> None:
        self.member = member
        self.page = page
        self.pictures = list(access.pictures_for(member).filter(page=page))
        self._digest = Digests(member.campaign, [page.night]).of(page.night) if page.night else ""
        secret_text = page.secret_text if access.sees_secret_part(member, page) else ""
        self._reading = Reading(member, page.text, secret_text, self._digest, in_a_drawer=in_a_drawer)
        self.open_part, self.secret_part = parts_of(member, page, self._reading, self.pictures)

    @property
    def digest(self) -> str:
        return self._reading.show(self._digest)

    @property
    def may_change(self) -> bool:
        return access.may_change(self.member, self.page)

    @property
    def may_destroy(self) -> bool:
        return access.may_destroy(self.member, self.page)

    @property
    def may_be_shown(self) -> bool:
        is_a_hidden_npc = self.page.character_id and not self.page.is_shared
        return self.member.is_gm and self.member.may_write and not (self.page.deleted or is_a_hidden_npc)

    @property
    def may_have_family(self) -> bool:
        page = self.page
        is_known = page.is_shared or (self.member.is_gm and not page.is_private)
        is_given_up = page.character and page.character.state == State.ABANDONED
        return page.kind == PageKind.PERSON and is_known and not (page.deleted or is_given_up)

    @property
    def is_one_picture(self) -> bool:
        return len(self.pictures) == 1 and not self.page.text

    @cached_property
    def character(self) -> Character | None:
        """If the member may open its sheet."""
        character = self.page.character
        return character if character and Visit(self.member, character).may_look else None

    @cached_property
    def shown_to(self) -> list[Showing]:
        is_secret = self.member.is_gm and self.page.audience == Readers.GM
        return list(self.page.showings.select_related("user")) if is_secret else []

    @cached_property
    def backlinks(self) -> list[Page]:
        mentions = Mention.objects.filter(Q() if self.member.is_gm else Q(secret=False), target=self.page)
        pages = access.listed(self.member).filter(pk__in=mentions.values("page"))
        return list(pages.order_by("-changed_at")[:MOST_BACKLINKS])


class ShownVersion(NamedTuple):
    version: Version
    text: str
    is_current: bool


def history(member: Member, page: Page) -> QuerySet[Version]:
    versions = access.versions_for(member).filter(page=page).select_related("by").order_by("-at", "-number")
    return versions if access.sees_secret_part(member, page) else versions.filter(is_secret_part=False)


def shown_versions(member: Member, page: Page, versions: Iterable[Version]) -> list[ShownVersion]:
    versions = list(versions)
    titles = Titles.read(member, *(version.text for version in versions))
    return [ShownVersion(version, titles.as_typed(version.text), _is_current(version, page)) for version in versions]


def _is_current(version: Version, page: Page) -> bool:
    if version.is_secret_part:
        return version.text == page.secret_text
    return version.text == page.text and (version.title == page.title or bool(page.character_id))


class AtHand:
    """The live sheet's tab: what waits to be read, the last night, and the latest pages of each kind."""

    def __init__(self, member: Member) -> None:
        self.member = member
        self.waiting = list(showing.unseen(member))

    @cached_property
    def _pages(self) -> list[Page]:
        pages = access.listed(self.member).order_by("-changed_at")
        # The party's own characters have a tab.
        others = pages.exclude(character__in=self.member.campaign.characters.exclude(owner=None, seat="").values("pk"))
        latest = Q(pk__in=pages.filter(kind=PageKind.NIGHT).order_by("-night__number").values("pk")[:2])
        for kind, most in _AT_HAND.items():
            latest |= Q(pk__in=others.filter(kind=kind, finished=False).values("pk")[:most])
        return list(Page.objects.filter(latest).defer(*access.LONG_FIELDS).order_by("-changed_at"))

    @cached_property
    def groups(self) -> list[tuple[str, str, list[Row]]]:
        """Each kind, its heading and its rows."""
        rows = rows_of(self.member, self._pages)
        kinds = [*_AT_HAND, PageKind.NIGHT]
        groups = [(kind.value, HEADINGS[kind], [row for row in rows if row.page.kind == kind]) for kind in kinds]
        return [group for group in groups if group[2]]

    @property
    def drawn_from(self) -> object:
        rows = [(row.page.pk, row.page.changed_at, row.line) for *_, rows in self.groups for row in rows]
        return rows, [(each.page_id, each.page.title) for each in self.waiting], self.member.may_write


@dataclass(frozen=True)
class Pinned:
    page: Page
    open_part: Part
    secret_part: Part | None
    pictures: list[Picture]
    is_shown: bool

    @property
    def starts_open(self) -> bool:
        return len(self.page.text + self.page.secret_text) <= _LONGEST_SHOWN_AT_ONCE


class Tonight:
    """The pages that are pinned to the Table."""

    def __init__(self, member: Member) -> None:
        self.member = member
        self._pages = sorted(access.readable(member).filter(pinned=True).defer("words", "secret_words"), key=str)
        texts = [text for page in self._pages for text in (page.text, page.secret_text)]
        self._reading = Reading(member, *texts, in_a_drawer=True)
        self._pictures = list(access.pictures_for(member).filter(page__in=self._pages))
        self._shown = set(Showing.objects.filter(page__in=self._pages, missed=False).values_list("page", flat=True))

    @property
    def drawn_from(self) -> object:
        pages = [(page.pk, page.changed_at, page.secret_text, page.pk in self._shown) for page in self._pages]
        return (
            pages,
            self._reading.titles,
            [(page.pk, page.title) for page in self.latest],
            [picture.pk for picture in self._pictures],
            self.member.may_write,
        )

    @cached_property
    def latest(self) -> list[Page]:
        """So that a GM who adds someone in passing has the name in sight."""
        people = access.readable(self.member).filter(kind=PageKind.PERSON, character=None)
        return list(people.only("campaign", "title").order_by("-changed_at")[:_LATEST_PEOPLE])

    @cached_property
    def pinned(self) -> list[Pinned]:
        pinned = []
        for page in self._pages:
            pictures = [picture for picture in self._pictures if picture.page_id == page.pk]
            pinned.append(
                Pinned(page, *parts_of(self.member, page, self._reading, pictures), pictures, page.pk in self._shown)
            )
        return pinned
