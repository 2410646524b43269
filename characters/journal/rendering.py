"""A stored text as one member reads it."""

from collections.abc import Sequence
from functools import cached_property
from uuid import UUID

from django.db.models import Q
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.safestring import mark_safe

from campaigns.models import Campaign, Member
from characters.models import Page, Picture, Readers, State, Version
from rulesets.engine.actions.common import THROW
from rulesets.engine.taps import Tap
from rulesets.prose import Attributes, Link, Prose

from .links import Titles, find, id_in, name_of, names_in, with_links

_NO_PAGE = UUID(int=0)


def picture_attributes(picture: Picture, campaign_id: UUID) -> tuple[Attributes, Attributes]:
    """Those of a link to it at full size, and of the small image in that."""
    path = reverse("picture", args=[campaign_id, picture.pk])
    size: Attributes = {"width": picture.image.width, "height": picture.image.height}
    anchor: Attributes = {"href": path, "class": "picture", "data-zooms": ""}
    return anchor, {"src": f"{path}?small", "alt": picture.name, "loading": "lazy", **size}


class Reading(Prose):
    def __init__(self, member: Member, *texts: str, in_a_drawer: bool = False) -> None:
        """`texts` are all that it will be asked to show."""
        self.member = member
        self.titles = Titles.read(member, *texts)
        self.in_a_drawer = in_a_drawer
        self._pictures: Sequence[Picture] = ()
        self._in_secret = False
        self.placed: set[Picture] = set()

    def show(self, text: str, pictures: Sequence[Picture] = (), *, secret: bool = False) -> str:
        """Dice in a `secret` text are rolled in secret."""
        self._pictures, self._in_secret = pictures, secret
        return mark_safe(self.html(self.titles.masked(text)))

    def plain(self, text: str) -> str:
        return super().plain(self.titles.masked(text))

    def link(self, link: Link) -> tuple[str, Attributes]:
        page_id = id_in(link)
        if not page_id:
            return link.words or link.name, {"href": f"{self._journal}named/?{urlencode({'title': link.name})}"}
        attributes: Attributes = {"href": f"{self._journal}{page_id}/"}
        if self.in_a_drawer:
            attributes["data-drawer"] = ""
        if page_id in self.titles.unshared:
            attributes |= {"class": "unshared", "title": "The party cannot read this page"}
        return link.words or self.titles.known.get(page_id, ""), attributes

    @cached_property
    def _journal(self) -> str:
        return reverse("journal", args=[self.member.campaign_id])

    def picture(self, name: str) -> tuple[Attributes, Attributes] | None:
        picture = next((each for each in self._pictures if name_of(each.name) == name_of(name)), None)
        if not picture:
            return None
        self.placed.add(picture)
        return picture_attributes(picture, self.member.campaign_id)

    def roll(self, dice: str) -> Attributes:
        if not self._roller:
            return {}
        tap = Tap(THROW, {"dice": dice, "secret": self._in_secret and self.member.is_gm}, self._roller)
        return {"class": "roll", "form": "taps", "name": "tap", "value": str(tap), "data-plain": ""}

    @cached_property
    def _roller(self) -> UUID | None:
        """The party for a GM, and for a player their character."""
        if not self.member.may_write:
            return None
        if self.member.is_gm:
            return self.member.campaign_id
        own = self.member.campaign.characters.filter(owner=self.member.user_id, state=State.APPROVED, fate="")
        return own.filter(shelved=False).values_list("pk", flat=True).first()


class Briefing(Reading):
    """It is stored as typed, so its links are looked up as it is read. One that leads nowhere reads as hidden."""

    def __init__(self, campaign: Campaign, member: Member | None) -> None:
        of_the_gms = ~Q(audience=Readers.AUTHOR)
        pages = Page.objects.filter(of_the_gms, campaign=campaign, deleted=False)
        found = find({name_of(name) for name in names_in(campaign.briefing)}, pages, Version.objects.filter(of_the_gms))

        def by_id(link: Link) -> Link | None:
            page_id = found.get(name_of(link.name)) or (None if member and member.is_gm else _NO_PAGE)
            return link._replace(name=str(page_id)) if page_id else None

        self.text = with_links(campaign.briefing, by_id)
        super().__init__(member or Member(campaign=campaign), self.text if member else "")

    def roll(self, dice: str) -> Attributes:
        return {}
