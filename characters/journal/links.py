"""Links between pages. People type and read a title, and the text holds an id."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from uuid import UUID

from django.db.models import F, QuerySet

from campaigns.models import Member
from characters.models import Page, Readers, Version
from characters.models.journal import TITLE_LIMIT, as_a_title
from rulesets.engine.words import for_search
from rulesets.prose import LINK, Link

from .access import readable, versions_for

# What a reader gets in place of a title that they may not know.
HIDDEN = "‹hidden›"
_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# In code, or after a backslash, brackets are only brackets.
_LINK_OR_CODE = re.compile(rf"^```(?s:.*?)^```|`[^`\n]*`|\\\[|{LINK.pattern}", re.M)
_MOST_IN_A_QUERY = 5_000


def id_in(link: Link) -> UUID | None:
    return UUID(link.name) if _ID.fullmatch(link.name) else None


def ids_in(*texts: str) -> set[UUID]:
    links = (Link.of(match) for text in texts for match in LINK.finditer(text))
    return {page_id for link in links if (page_id := id_in(link))}


def names_in(text: str) -> Iterator[str]:
    links = (Link.of(match) for match in _LINK_OR_CODE.finditer(text) if match["name"])
    return (link.name for link in links if link.is_to_a_page)


def name_of(title: str) -> str:
    return for_search(as_a_title(title))[:TITLE_LIMIT]


def with_links(text: str, change: Callable[[Link], Link | str | None]) -> str:
    """The text with each link to a page changed to another or to plain words, or left as it is."""

    def changed(match: re.Match[str]) -> str:
        link = Link.of(match) if match["name"] else None
        new = change(link) if link and link.is_to_a_page else None
        return _written(new, match) if isinstance(new, Link) else new or match[0]

    return _LINK_OR_CODE.sub(changed, text)


def _written(link: Link, was: re.Match[str]) -> str:
    """A link needs its bar escaped in a table's row."""
    is_in_a_table = was.string.startswith("|", was.string.rfind("\n", 0, was.start()) + 1)
    bar = "\\|" if is_in_a_table else was["bar"] or "|"
    return f"{'!' * link.embeds}[[{link.name}{bar + link.words if link.words else ''}]]"


@dataclass
class Titles:
    """The titles that one reader may know, of the pages that some texts link to."""

    known: Mapping[UUID, str]
    # Those of them that the party cannot read.
    unshared: Collection[UUID] = ()

    @classmethod
    def read(cls, member: Member, *texts: str) -> "Titles":
        ids = ids_in(*texts)
        if not ids:
            return cls({})
        pages = readable(member, even_deleted=True)
        pages = pages if len(ids) > _MOST_IN_A_QUERY else pages.filter(pk__in=ids)
        rows = list(pages.order_by("pk").values_list("pk", "title", "audience"))
        unshared = {pk for pk, _, audience in rows if audience != Readers.PARTY}
        return cls({pk: title or "Unnamed character" for pk, title, _ in rows}, unshared)

    def _is_hidden(self, link: Link) -> bool:
        page_id = id_in(link)
        return page_id is not None and page_id not in self.known

    def masked(self, text: str) -> str:
        """With only its words for each link that the reader may not follow."""

        def mask(match: re.Match[str]) -> str:
            link = Link.of(match)
            return "!" * link.embeds + (link.words or HIDDEN) if self._is_hidden(link) else match[0]

        return LINK.sub(mask, text)

    def as_typed(self, text: str) -> str:
        """With titles in its links, as the reader would have written it."""

        def titled(match: re.Match[str]) -> str:
            link = Link.of(match)
            page_id = id_in(link)
            return _written(link._replace(name=self.known.get(page_id, HIDDEN)), match) if page_id else match[0]

        return LINK.sub(titled, self.masked(text))

    def to_edit(self, text: str) -> str:
        """The same with its hidden links numbered, so that each can be told when the text comes back."""
        return self._with_places(text)[0]

    def _with_places(self, text: str) -> tuple[str, dict[str, dict[int, str]]]:
        """Also each hidden link as it is stored, by its words and then by their place."""
        numbered = (f"‹hidden {number}›" if number > 1 else HIDDEN for number in count(1))
        shown, done = "", 0
        hidden: defaultdict[str, dict[int, str]] = defaultdict(dict)
        for match in LINK.finditer(text):
            link = Link.of(match)
            if self._is_hidden(link):
                shown += self.as_typed(text[done : match.end("embeds")])
                words = link.words or next(numbered)
                hidden[words][len(shown)] = match[0].removeprefix("!")
                shown, done = shown + words, match.end()
        return shown + self.as_typed(text[done:]), hidden

    def with_hidden_links(self, edited: str, before: str) -> str:
        """Put back the links that `to_edit` took out of the text `before`, wherever their words still stand."""
        shown, hidden = self._with_places(before)
        was, now = _without_links(shown), _without_links(edited)
        restored: dict[int, tuple[str, str]] = {}
        for words, links in hidden.items():
            places = _places_of(words, now)
            for number, place in enumerate(_places_of(words, was) if places else ()):
                if place in links:
                    restored.setdefault(places[min(number, len(places) - 1)], (words, links[place]))
        pieces, done = [], 0
        for place, (words, link) in sorted(restored.items()):
            if place >= done:
                pieces += [edited[done:place], link]
                done = place + len(words)
        return "".join([*pieces, edited[done:]])


def _without_links(text: str) -> str:
    """Everything else keeps its place."""
    return LINK.sub(lambda link: "\n" * len(link[0]), text)


def _places_of(words: str, text: str) -> list[int]:
    return [match.start() for match in re.finditer(re.escape(words), text)]


def find(names: Collection[str], pages: QuerySet[Page], versions: QuerySet[Version]) -> dict[str, UUID]:
    """The page that each name means: one that has it or else one that had it, and a shared one before any other."""
    if not names:
        return {}
    candidates = pages if len(names) > _MOST_IN_A_QUERY else pages.filter(name__in=names)
    rows = candidates.order_by("changed_at").values_list("name", "pk", "audience")
    found = {name: pk for name, pk, _ in sorted(rows, key=lambda row: row[2] == Readers.PARTY)}
    if not found.keys() >= set(names):
        earlier = versions.filter(page__in=pages, is_secret_part=False).exclude(title=F("page__title"))
        renamed = earlier.order_by("at").values_list("title", "page")
        found = {name_of(title): pk for title, pk in renamed} | found
    return found


def find_for(member: Member, titles: Iterable[str]) -> dict[str, UUID]:
    return find({name_of(title) for title in titles}, readable(member), versions_for(member))


def _without_its_heading(link: Link) -> Link | None:
    """Obsidian links to a heading as `[[Odo#Past]]`."""
    match = re.fullmatch(r"([^#]*[^#\s])#\S.*", link.name)
    return link._replace(name=match[1]) if match else None


class Linker:
    """Turns what a member has typed into a text to store."""

    def __init__(self, member: Member, before: str, picked: Collection[UUID] = ()) -> None:
        """`before` is the stored text that they began from, and `picked` the pages that they chose for new links."""
        self.member = member
        self.before = before
        self._chosen = before + "".join(f"[[{page_id}]]" for page_id in picked)

    @cached_property
    def _titles(self) -> Titles:
        return Titles.read(self.member, self._chosen)

    def stored(self, typed: str, make_page: Callable[[str], UUID]) -> str:
        """A link stays with the page that it led to, even if another has that title too."""
        typed = with_links(typed, _without_its_heading)
        led_to = defaultdict(list)
        for match in LINK.finditer(self._chosen):
            if (page_id := id_in(Link.of(match))) and page_id in self._titles.known:
                led_to[name_of(self._titles.known[page_id])].append(page_id)
        found = find_for(self.member, (name for name in names_in(typed) if name_of(name) not in led_to))

        def by_id(link: Link) -> Link:
            name = name_of(link.name)
            if earlier := led_to.get(name):
                return link._replace(name=str(earlier.pop(0) if len(earlier) > 1 else earlier[0]))
            if name not in found:
                found[name] = make_page(link.name)
            return link._replace(name=str(found[name]))

        return self._titles.with_hidden_links(with_links(typed, by_id), self.before)
