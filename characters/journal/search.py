"""One search, over the pages, things and log that a member may see. A match holds every word that was typed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Case, Q, QuerySet, When

from campaigns.models import Member
from characters.core.access import Visit
from characters.core.holders import facts_in
from characters.core.journal import cut
from characters.models import Entry, Holder, Mention, Page, State
from characters.play import log
from characters.play.log import terms_of
from rulesets.engine.actions.actors import Kind
from rulesets.engine.things import Thing
from rulesets.engine.words import for_search

from .access import listed, sees_secret_part
from .pages import Row
from .rendering import Reading

MOST_PAGES = 30
MOST_THINGS = 20
MOST_ENTRIES = 10
_LONGEST_LINE = 2_000
_SHOWN_BEFORE = 50


def matching_pages(member: Member, terms: list[str]) -> QuerySet[Page]:
    """Those with a word in their title come first. A link counts as the title that it shows."""
    pages = listed(member)
    if not terms:
        return pages.none()
    in_the_title = Q()
    for term in terms:
        mentions = Mention.objects.filter(target__in=listed(member).filter(name__contains=term))
        mentions = mentions if member.is_gm else mentions.filter(secret=False)
        has_it = Q(words__contains=term) | Q(pk__in=mentions.values("page"))
        pages = pages.filter(has_it | Q(secret_words__contains=term) if member.is_gm else has_it)
        in_the_title &= Q(name__contains=term)
    rank = Case(When(name=" ".join(terms), then=0), When(in_the_title, then=1), default=2)
    return pages.order_by(rank, "-changed_at", "pk")


@dataclass(frozen=True)
class FoundThing:
    name: str
    note: str
    # Who has it, and the path of their page.
    holder: str
    link: str


class Search:
    def __init__(self, member: Member, query: str) -> None:
        self.member = member
        self.query = query
        self.terms = terms_of(query)

    @cached_property
    def pages(self) -> list[Row]:
        ids = list(matching_pages(self.member, self.terms).values_list("pk", flat=True)[:MOST_PAGES])
        found = Page.objects.defer("words", "secret_words").in_bulk(ids)
        lines = {found[pk]: self._line_in(found[pk]) for pk in ids}
        reading = Reading(self.member, *lines.values())
        return [Row(page, self._around_a_term(reading.plain(line))) for page, line in lines.items()]

    @property
    def has_more_pages(self) -> bool:
        return len(self.pages) == MOST_PAGES

    def _line_in(self, page: Page) -> str:
        if self._matches(page.title):
            return page.opening
        text = f"{page.text}\n{page.secret_text}" if sees_secret_part(self.member, page) else page.text
        lines = (line for line in text.split("\n") if any(term in for_search(line) for term in self.terms))
        return cut(next(lines, page.opening), _LONGEST_LINE)

    def _around_a_term(self, line: str) -> str:
        folded = for_search(line)
        place = min((folded.find(term) for term in self.terms if term in folded), default=0)
        start = line.rfind(" ", 0, max(0, place - _SHOWN_BEFORE)) + 1
        return f"…{line[start:]}" if start else line

    def _matches(self, *texts: str) -> bool:
        words = for_search(" ".join(texts))
        return bool(self.terms) and all(term in words for term in self.terms)

    @cached_property
    def things(self) -> list[FoundThing]:
        if self.member.campaign.game_is_missing or not self.terms:
            return []
        holders = self.member.campaign.holders.filter(Q(kind=Kind.PARTY) | Q(character__state=State.APPROVED))
        if not self.member.is_gm:
            holders = holders.exclude(character__hidden=True)
        # Reading facts takes far longer than looking through their text.
        ids = [pk for pk, facts in holders.values_list("pk", "facts") if self._matches(facts.replace('\\"', '"'))]
        likely = holders.filter(pk__in=ids).select_related("character")
        return [thing for holder in likely for thing in self._held_by(holder)][:MOST_THINGS]

    def _held_by(self, holder: Holder) -> Iterator[FoundThing]:
        campaign = holder.campaign = self.member.campaign
        character = holder.character
        if not character:
            for thing in facts_in(holder, holder.facts).things:
                # The party's things that have a place are loot.
                if (self.member.is_gm or not thing.place) and self._is_meant(thing):
                    where = f"Loot for {thing.place}" if thing.place else "The hoard"
                    yield FoundThing(str(thing), thing.note, where, "")
            return
        character.campaign = campaign
        visit = Visit(self.member, character)
        if not visit.may_look:
            return
        facts, lines = facts_in(holder, holder.facts), character.sheet_for(visit.audience).line
        link = character.get_absolute_url()
        for thing in filter(self._is_meant, facts.things if "gear" in lines else ()):
            yield FoundThing(str(thing), thing.note, str(character), f"{link}?tab=gear")
        written = [*(("A note", note) for note in facts.notes), ("Backstory", facts.backstory)] if visit.inside else []
        for what, text in written:
            if self._matches(text):
                yield FoundThing(what, self._around_a_term(text), str(character), f"{link}?tab=full")

    def _is_meant(self, thing: Thing) -> bool:
        return self._matches(thing.name, thing.note, thing.secret if self.member.is_gm else "")

    @cached_property
    def entries(self) -> list[Entry]:
        return list(log.with_words(log.readable(self.member), self.terms)[:MOST_ENTRIES]) if self.terms else []

    @property
    def has_more_entries(self) -> bool:
        return len(self.entries) == MOST_ENTRIES
