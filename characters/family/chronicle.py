"""The campaign's story by year or by night, as the party may know it. A GM reads the same."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from campaigns.models import Campaign, Member
from characters.core.roster import card
from characters.journal.digest import texts_of
from characters.journal.rendering import Reading
from characters.models import Character, Deed, Night, Page, Readers, State, Status
from rulesets.engine.family import Person
from rulesets.engine.sheet import Audience, Line
from rulesets.engine.words import listed

from .tree import Edge, Tree
from .words import about, year_of

BIRTH, WEDDING, DEATH = "birth", "wedding", "death"
_ORDER = (WEDDING, BIRTH, DEATH)


class Event(NamedTuple):
    kind: str
    person: Person
    # What follows their name.
    words: str
    year: int | None = None


@dataclass
class Chapter:
    heading: str
    caption: str = ""
    events: list[Event] = field(default_factory=list)
    # The pages of nights.
    nights: list[Page] = field(default_factory=list)


class Role(NamedTuple):
    character: Character
    about: str
    card: list[Line]


class Recaps(Reading):
    """Those of some chapters, as read by a player who has written nothing and been shown nothing."""

    def __init__(self, campaign: Campaign, chapters: Iterable[Chapter]) -> None:
        self.texts = texts_of(campaign, [page for chapter in chapters for page in chapter.nights])
        super().__init__(Member(campaign=campaign, user_id=0, gone=Member.LEFT), *self.texts.values())


class Chronicle:
    def __init__(self, campaign: Campaign, by_night: bool = False) -> None:
        self.campaign = campaign
        self.tree = Tree(campaign)
        self.has_years = campaign.year is not None or any(each.year is not None for each in self._events)
        self.by_night = by_night or not self.has_years

    @cached_property
    def _events(self) -> list[Event]:
        events = [_wedding(edge) for edge in self.tree.edges if edge.is_partner]
        for person in self.tree.shown:
            parents = f" to {listed(map(str, person.parents))}" if person.parents else ""
            events.append(Event(BIRTH, person, f"was born{parents}.", person.born))
            if person.dead:
                aged = f", aged {person.age}" if person.age is not None and person.age >= 0 else ""
                events.append(Event(DEATH, person, f"died{aged}.", person.died))
        return sorted(events, key=lambda event: _ORDER.index(event.kind))

    @cached_property
    def _nights(self) -> list[tuple[Night, Page]]:
        pages = self.campaign.pages.filter(audience=Readers.PARTY).select_related("night").order_by("night__number")
        pages = pages.exclude(night=None).defer("secret_text", "words", "secret_words")
        return [(page.night, page) for page in pages if page.night]

    @cached_property
    def chapters(self) -> list[Chapter]:
        return list(self._by_night() if self.by_night else self._by_year())

    def _by_year(self) -> Iterator[Chapter]:
        chapters: dict[int | None, Chapter] = {}

        def chapter_of(year: int | None) -> Chapter:
            return chapters.setdefault(year, Chapter("Undated" if year is None else year_of(year)))

        for event in (each for each in self._events if each.year is not None):
            chapter_of(event.year).events.append(event)
        for night, page in self._nights:
            chapter_of(night.year).nights.append(page)
        return (chapters[year] for year in sorted(chapters, key=lambda year: (year is None, year or 0)))

    def _by_night(self) -> Iterator[Chapter]:
        nights = self._nights_of_events()
        events = defaultdict(list)
        for event in self._events:
            events[nights.get((event.kind, str(event.person.id)))].append(event)
        if events[0]:
            yield Chapter("Before the first night", events=events[0])
        for night, page in self._nights:
            day = night.at.astimezone(self.campaign.zone)
            caption = [f"Night {night.number}", f"{day.day} {day:%B %Y}"]
            caption += [f"the year {year_of(night.year)}"] * (night.year is not None)
            yield Chapter(str(page), " · ".join(caption), events[night.number], [page])

    def _nights_of_events(self) -> dict[tuple[str, str], int]:
        """Of those that happened in play, by their kind and their person's id."""
        nights: dict[tuple[str, str], int] = {}
        for deed in Deed.objects.filter(turning__campaign=self.campaign):
            for kind, ids in ((WEDDING, deed.wed), (BIRTH, deed.born), (DEATH, deed.died)):
                nights |= {(kind, page_id): deed.night for page_id in ids}
        dead = {page.character_id: str(page.pk) for page in self.tree.pages.values() if page.character and page.dead}
        fates = self.campaign.entries.filter(holder__in=dead, status=Status.DONE, changes__contains='"fate"')
        return nights | {(DEATH, dead[holder]): night for holder, night in fates.values_list("holder", "night")}

    @cached_property
    def cast(self) -> list[Role]:
        """The players' characters that have been approved, in the order in which they came."""
        characters = [(person, self.tree.character_of(person)) for person in self.tree.shown]
        roles = [
            Role(character, about(person), card(character, Audience.PARTY))
            for person, character in characters
            if character and character.state == State.APPROVED and character.in_party and not character.npc
        ]
        return sorted(roles, key=lambda role: role.character.created_at)


def _wedding(edge: Edge) -> Event:
    """It goes by the one who married into the family, as a turning's deed does."""
    return Event(WEDDING, edge.other, f"and {edge.person} were wed.", edge.bond.year)
