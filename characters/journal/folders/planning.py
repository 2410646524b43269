"""What a folder would add to a campaign's journal. Taking the same folder again adds nothing."""

from collections import defaultdict
from copy import copy
from pathlib import PurePosixPath
from typing import NamedTuple
from uuid import UUID, uuid4

from campaigns.models import Member
from characters.journal import access
from characters.journal.digest import texts_of
from characters.journal.links import name_of, with_links
from characters.journal.pictures import MOST_ON_A_PAGE, name_from
from characters.models import Page, PageKind, Picture, Readers, Showing
from characters.models.journal import as_a_title
from rulesets.prose import LINK, Link, is_a_picture

from .reading import Folder, Note, Paths, title_from, with_pictures

_NOT_A_NOTE = (".pdf", ".canvas", ".base", ".svg", ".bmp", ".mp3", ".wav", ".m4a", ".ogg", ".mp4", ".webm", ".mov")


class Placed(NamedTuple):
    """A picture of the folder, on a page."""

    path: PurePosixPath
    page_id: UUID
    name: str
    secret: bool


class Plan:
    def __init__(self, member: Member, folder: Folder) -> None:
        self.new: list[Page] = []
        # Secret pages of the same title, each with a copy of how it was.
        self.replaced: list[tuple[Page, Page]] = []
        self.unchanged: list[Page] = []
        # One for each name that is linked to, and has neither a file nor a page.
        self.empty: dict[str, Page] = {}
        self.pictures: list[Placed] = []
        self.left_out = list(folder.left_out)

        self._by_name: defaultdict[str, list[Page]] = defaultdict(list)
        pages = access.readable(member).exclude(audience=Readers.AUTHOR).defer("words", "secret_words")
        pages = pages.order_by("created_at", "title")
        for page in sorted(pages, key=lambda page: not page.is_shared):
            page.campaign = member.campaign
            self._by_name[page.name].append(page)
        self._texts = texts_of(member.campaign, list(pages))
        self._shown = set(Showing.objects.filter(page__in=pages).values_list("page", flat=True))
        self._held = {
            (page_id, name_of(name), secret)
            for page_id, name, secret in Picture.objects.filter(page__in=pages).values_list("page", "name", "secret")
        }
        self._note_paths, self._picture_paths = Paths(note.path for note in folder.notes), Paths(folder.pictures)
        self._placed: set[PurePosixPath] = set()
        self._used: set[UUID] = set()

        self._targets = self._targets_of(folder.notes)
        for note in folder.notes:
            self._add(note, self._targets[note.path].pk)
        for path in [path for path in folder.pictures if path not in self._placed]:
            self._add(Note(path, title_from(path.name), PageKind.HANDOUT, f"![[{as_a_title(path.name)}]]"), uuid4())

    def _targets_of(self, notes: list[Note]) -> dict[PurePosixPath, Page]:
        """Where a link to each file leads: to the page that has its title, if there is one."""
        free = {name: list(pages) for name, pages in self._by_name.items()}
        named = {note.page_id for note in notes}
        targets = {}
        for note in notes:
            namesakes = free.get(name_of(note.title), [])
            fitting = [page for page in namesakes if str(page.pk) == note.page_id]
            fitting += [page for page in namesakes if str(page.pk) not in named]
            targets[note.path] = fitting[0] if fitting else Page(title=note.title)
            if fitting:
                namesakes.remove(fitting[0])
        return targets

    def _add(self, note: Note, new_id: UUID) -> None:
        text, pictures = self._stored(note.text, note.path)
        secret_text, secret_pictures = self._stored(note.secret_text, note.path)
        namesakes = [page for page in self._by_name[name_of(note.title)] if page.pk not in self._used]
        words = (_words(text), _words(secret_text))
        same = next(
            (page for page in namesakes if (_words(self._texts[page]), _words(page.secret_text)) == words), None
        )
        page = same or next(filter(self._is_secret, namesakes), None)
        if same:
            self.unchanged.append(same)
        elif page:
            self.replaced.append((page, copy(page)))
        else:
            is_taken = any(new_id == other.pk for other in self._by_name[name_of(note.title)])
            page = Page(id=uuid4() if is_taken else new_id, title=note.title, audience=Readers.GM)
            self.new.append(page)
        assert page
        self._used.add(page.pk)
        if not same:
            if not (page.text or page.character_id):
                page.kind = note.kind
            page.text, page.secret_text, page.finished = text, secret_text or page.secret_text, note.finished
        if self._is_secret(page):
            for secret, named in ((False, pictures), (True, secret_pictures)):
                wanted = (Placed(path, page.pk, name, secret) for path, name in named.items())
                self.pictures += [each for each in wanted if (page.pk, name_of(each.name), secret) not in self._held]

    def _is_secret(self, page: Page) -> bool:
        return page.audience == Readers.GM and page.pk not in self._shown

    def _stored(self, text: str, at: PurePosixPath) -> tuple[str, dict[PurePosixPath, str]]:
        """With links by id, and the name that each of its pictures is to have."""
        names: dict[PurePosixPath, str] = {}

        def place(named: str) -> str | None:
            path = self._picture_paths.find(named, at)
            if not path or (path not in names and len(names) >= MOST_ON_A_PAGE):
                return None
            name = name_from(path.name)
            is_taken = any(name_of(name) == name_of(other) for other in names.values())
            self._placed.add(path)
            return names.setdefault(path, f"{name} {len(names) + 1}" if is_taken else name) + ".jpg"

        return with_links(with_pictures(text, place), lambda link: self._linked(link, at)), names

    def _linked(self, link: Link, at: PurePosixPath) -> Link | str:
        named, _, heading = link.name.partition("#")
        named = named.strip().removesuffix(".md")
        if not named or named.lower().endswith(_NOT_A_NOTE) or is_a_picture(named):
            return link.words or named or heading
        path = self._note_paths.find(f"{named}.md", at) or self._note_paths.find(f"{named}.markdown", at)
        page = self._targets[path] if path else self._named(title_from(named.rpartition("/")[2]))
        # A file's name that is not its title is how its writer knows it.
        words = link.words or named.rpartition("/")[2]
        is_its_title = words == page.title or (not link.words and name_of(words) == name_of(page.title))
        return Link(str(page.pk), "" if is_its_title else words)

    def _named(self, title: str) -> Page:
        if pages := self._by_name[name_of(title)]:
            return pages[0]
        return self.empty.setdefault(name_of(title), Page(title=title, kind=PageKind.NOTE, audience=Readers.GM))


def _words(text: str) -> list[str]:
    """A download places every picture, so a text is compared without them."""
    return LINK.sub(lambda link: " " if is_a_picture(link["name"].strip()) else link[0].lstrip("!"), text).split()
