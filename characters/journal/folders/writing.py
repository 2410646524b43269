"""All that a member may read of the journal, as a folder."""

import io
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import count
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.db.models.functions import Length

from campaigns.models import Member
from characters.journal import access
from characters.journal.digest import texts_of
from characters.journal.links import Titles, id_in, name_of, with_links
from characters.journal.marked import SECRET_HEADING
from characters.journal.pages import HEADINGS
from characters.models import Image, Page, PageKind, Picture
from rulesets.prose import Link, without_suffix

from .reading import MOST_BYTES, with_pictures

# What Obsidian, Windows or macOS will not have in a file's name.
_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|#^\[\]]')
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.I)
_LONGEST_NAME_IN_BYTES = 120
# It leaves room for the zip's own records.
_BYTES_A_PART = MOST_BYTES * 9 // 10


class Names:
    """File names that differ even to a disk that ignores letter case. A link names no folder."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def for_(self, title: str) -> str:
        safe = _NOT_IN_A_NAME.sub("-", title).encode()[:_LONGEST_NAME_IN_BYTES].decode(errors="ignore").strip(". ")
        stem = f"_{safe}" if not safe or _WINDOWS_DEVICE.match(safe) else safe
        names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if name_of(name) not in self._taken)
        self._taken.add(name_of(name))
        return name


class Download:
    def __init__(self, member: Member) -> None:
        self.member = member
        self.pages = list(access.listed(member).order_by("created_at", "pk"))
        self._namesakes = Counter(page.name for page in self.pages)
        self.pictures: defaultdict[UUID, list[Picture]] = defaultdict(list)
        for picture in access.pictures_for(member).filter(page__in=access.listed(member).values("pk")):
            self.pictures[picture.page_id].append(picture)

    @cached_property
    def parts(self) -> list[list[Page]]:
        """Each is small enough to be uploaded again."""
        lengths = dict(access.listed(self.member).values_list("pk", Length("text")))
        parts: list[list[Page]] = [[]]
        size = 0
        for page in self.pages:
            own = lengths.get(page.pk, 0) + sum(picture.image.size for picture in self.pictures[page.pk])
            if size + own > _BYTES_A_PART and parts[-1]:
                parts.append([])
                size = 0
            parts[-1].append(page)
            size += own
        return parts

    @cached_property
    def _file_names(self) -> dict[UUID, str]:
        """By the id of each page and image."""
        names, picture_names = Names(), Names()
        images = {each.image_id: each.name for page in self.pages for each in self.pictures[page.pk]}
        return {page.pk: names.for_(page.title) for page in self.pages} | {
            image_id: f"{picture_names.for_(name)}.jpg" for image_id, name in images.items()
        }

    def zipped(self, part: list[Page]) -> bytes:
        folder = Names().for_(self.member.campaign.name)
        titles = Titles({page.pk: page.title for page in self.pages})
        whole = Page.objects.defer("words", "secret_words").in_bulk([page.pk for page in part])
        content = io.BytesIO()
        with ZipFile(content, "w", ZIP_DEFLATED) as archive:
            for page, text in texts_of(self.member.campaign, whole.values()).items():
                path = f"{folder}/{HEADINGS[PageKind(page.kind)]}/{self._file_names[page.pk]}.md"
                archive.writestr(path, "\n\n".join(filter(None, self._sections(page, text, titles))) + "\n")
            images = Image.objects.filter(pk__in={each.image_id for page in part for each in self.pictures[page.pk]})
            for image_id, jpeg in images.values_list("pk", "jpeg").iterator(4):
                archive.writestr(f"{folder}/Pictures/{self._file_names[image_id]}", bytes(jpeg), ZIP_STORED)
        return content.getvalue()

    def _sections(self, page: Page, text: str, titles: Titles) -> Iterator[str]:
        properties = {"kind": page.kind}
        if self._file_names[page.pk] != page.title:
            properties["title"] = json.dumps(page.title, ensure_ascii=False)
        if self._namesakes[page.name] > 1:
            properties["kinroll"] = str(page.pk)
        if page.finished:
            properties["finished"] = "true"
        yield "\n".join(["---", *(f"{key}: {value}" for key, value in properties.items()), "---"])
        pictures = self.pictures[page.pk]
        yield self._markdown(text, titles, [each for each in pictures if not each.secret])
        secret_text = page.secret_text if access.sees_secret_part(self.member, page) else ""
        if secret := self._markdown(secret_text, titles, [each for each in pictures if each.secret]):
            yield from (SECRET_HEADING, secret)

    def _markdown(self, text: str, titles: Titles, pictures: list[Picture]) -> str:
        """A picture that the text does not place comes after it."""

        def to_its_file(link: Link) -> Link | None:
            page_id = id_in(link)
            if not page_id:
                return None
            name, title = self._file_names[page_id], titles.known[page_id]
            return link._replace(name=name, words=link.words or (title if name != title else ""))

        files = {name_of(picture.name): self._file_names[picture.image_id] for picture in pictures}
        unplaced = dict(files)

        def place(path: str) -> str | None:
            name = name_of(without_suffix(path.rpartition("/")[2]))
            unplaced.pop(name, None)
            return files.get(name)

        text = with_pictures(with_links(titles.masked(text), to_its_file), place)
        return "\n\n".join(filter(None, [text, *(f"![[{file}]]" for file in unplaced.values())]))
