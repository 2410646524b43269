"""Reading a zipped folder into notes and the paths of pictures. Nothing is unpacked onto a disk."""

import io
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from unicodedata import normalize
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from characters.journal.marked import split_secret
from characters.journal.storing import MOST_PAGES, TEXT_LIMIT
from characters.models import PageKind
from characters.models.journal import TITLE_LIMIT, as_a_title
from rulesets.engine.questions import tidy, tidy_line
from rulesets.engine.words import fold
from rulesets.prose import LINK, is_a_picture, without_suffix
from rulesets.text import NotText, decode

MEGABYTE = 2**20
MOST_BYTES = 30 * MEGABYTE
MOST_UNPACKED = 100 * MEGABYTE
MOST_TEXT = 20 * MEGABYTE
MOST_FILES = 20_000
MOST_PICTURES = 1_000

_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(?:^|/)\.\.(?:/|$)")
_PROPERTIES = re.compile(r"\A---[ \t]*\n(.*?)^---[ \t]*$", re.S | re.M)
_PROPERTY = re.compile(r"^(title|kind|type|finished|kinroll):[ \t]*(\S.*)\n", re.M)
_TO_A_FILE = re.compile(r"(!?)\[([^\[\]\n]{0,300})\]\(<?((?![a-z][a-z0-9+.-]*:)[^()<>\n]{1,500}?)>?\)", re.I)
_KINDS = {
    word: kind
    for kind, words in {
        PageKind.PERSON: "person people npc npcs character characters",
        PageKind.PLACE: "place places location locations",
        PageKind.QUEST: "quest quests",
        PageKind.HANDOUT: "handout handouts",
        PageKind.NOTE: "note notes night nights",
    }.items()
    for word in words.split()
}
_DAMAGED = (BadZipFile, zlib.error, OSError, EOFError, NotImplementedError, ValueError)


class BadFolder(ValueError):
    """The message says why nothing of it can be taken."""


@dataclass
class Note:
    path: PurePosixPath
    title: str
    kind: PageKind
    text: str
    secret_text: str = ""
    finished: bool = False
    # In a download, a page that shares its title has its id too.
    page_id: str = ""


class Paths:
    """A link names only as much of a path as tells it from the others."""

    def __init__(self, paths: Iterable[PurePosixPath]) -> None:
        self._by_name = defaultdict(list)
        for path in sorted(paths, key=lambda path: len(path.parts)):
            self._by_name[fold(path.name)].append(path)

    def find(self, named: str, seen_from: PurePosixPath) -> PurePosixPath | None:
        ending = "/" + fold(re.sub(r"^(?:\.{0,2}/)+", "", named))
        alike = self._by_name.get(ending.rpartition("/")[2], [])
        if len(alike) > 1:
            alike = [path for path in alike if f"/{fold(str(path))}".endswith(ending)] or alike
        return next((path for path in alike if path.parent == seen_from.parent), alike[0] if alike else None)


@dataclass
class Folder:
    notes: list[Note] = field(default_factory=list)
    pictures: list[PurePosixPath] = field(default_factory=list)
    # Each file that is not taken, with the reason.
    left_out: list[str] = field(default_factory=list)


class Archive:
    def __init__(self, content: bytes) -> None:
        """Raises BadFolder, before anything is unpacked."""
        if len(content) > MOST_BYTES:
            raise BadFolder(f"A zip file can be {MOST_BYTES // MEGABYTE} MB at most. Upload the folder in parts.")
        try:
            self._zip = _opened(content)
        except _DAMAGED:
            raise BadFolder("This is not a zip file, or it is damaged. Compress the folder, and upload that.") from None
        if len(self._zip.filelist) > MOST_FILES:
            raise BadFolder(f"A folder can have {MOST_FILES:,} files at most.")
        self.files: dict[PurePosixPath, ZipInfo] = {}
        for info in self._zip.filelist:
            name = normalize("NFC", info.filename.replace("\\", "/"))
            if _OUTSIDE.search(name):
                raise BadFolder(f"It names a path outside itself, “{tidy_line(name)[:100]}”, so none of it was taken.")
            path = PurePosixPath(name)
            if path.name and not (name.endswith("/") or any(part.startswith((".", "__MACOSX")) for part in path.parts)):
                self.files[path] = info
        if any(info.flag_bits & 1 for info in self.files.values()):
            raise BadFolder("It is locked with a password. Compress the folder without one.")
        self._require_small()

    def _require_small(self) -> None:
        notes = [info.file_size for path, info in self.files.items() if _is_a_note(path)]
        pictures = [info.file_size for path, info in self.files.items() if is_a_picture(path.name)]
        if sum(notes) > MOST_TEXT or sum(notes + pictures) > MOST_UNPACKED:
            limits = f"{MOST_UNPACKED // MEGABYTE} MB, of which {MOST_TEXT // MEGABYTE} MB can be text"
            raise BadFolder(f"Unpacked, a folder can be {limits}. Upload it in parts.")
        if len(notes) > MOST_PAGES or len(pictures) > MOST_PICTURES:
            raise BadFolder(f"A folder can have {MOST_PAGES:,} notes and {MOST_PICTURES:,} pictures at most.")
        if not (notes or pictures):
            raise BadFolder("It holds no Markdown files and no pictures.")

    def read(self, path: PurePosixPath) -> bytes:
        info = self.files[path]
        # Only these two stop unpacking at the size that the file has declared.
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadFolder("It is compressed in an unusual way. Make an ordinary zip file of it.")
        try:
            with self._zip.open(info) as file:
                return file.read(info.file_size)
        except _DAMAGED:
            raise BadFolder(f"“{tidy_line(path.name)}” is damaged in the zip file.") from None

    def folder(self) -> Folder:
        folder = Folder()
        for path in sorted(self.files):
            if is_a_picture(path.name):
                folder.pictures.append(path)
            elif why := self._take(path, folder):
                folder.left_out.append(f"{tidy_line(str(path))}: {why}")
        return folder

    def _take(self, path: PurePosixPath, folder: Folder) -> str:
        """Returns why not, if it cannot be."""
        if not _is_a_note(path):
            return "it is neither Markdown nor a picture."
        try:
            text = tidy(decode(self.read(path)))
        except NotText as fault:
            return f"line {fault.line} is not {fault.encoding} text. Save it as UTF-8."
        note = _note(path, text) if len(text) <= 2 * TEXT_LIMIT else None
        if not note or max(len(note.text), len(note.secret_text)) > TEXT_LIMIT:
            return f"a page has {TEXT_LIMIT:,} characters at most. Split it."
        folder.notes.append(note)
        return ""


def _opened(content: bytes) -> ZipFile:
    """macOS writes names in UTF-8 without saying so, and Windows in the zip format's own code page."""
    with suppress(UnicodeDecodeError):
        return ZipFile(io.BytesIO(content), metadata_encoding="utf-8")
    return ZipFile(io.BytesIO(content))


def _is_a_note(path: PurePosixPath) -> bool:
    return path.suffix.lower() in (".md", ".markdown")


def title_from(words: str) -> str:
    return tidy_line(as_a_title(without_suffix(words)))[:TITLE_LIMIT] or "Untitled"


def _note(path: PurePosixPath, text: str) -> Note:
    """What Obsidian does not show as the note's text goes in the secret part, so that sharing it holds no surprise."""
    head = _PROPERTIES.match(text)
    lines = head[1] if head else ""
    known = {key: _unquoted(value) for key, value in _PROPERTY.findall(lines)}
    said = [known.get("kind", ""), known.get("type", ""), *reversed(path.parent.parts)]
    kinds = (_KINDS.get(fold(each).lstrip("0123456789.-_ ")) for each in said)
    others = _PROPERTY.sub(
        lambda line: "" if line[1] in ("title", "finished", "kinroll") or line[2] in _KINDS else line[0], lines
    )
    shown, secret = split_secret(_TO_A_FILE.sub(_as_a_link, text[head.end() if head else 0 :]))
    return Note(
        path,
        title_from(known.get("title") or path.stem),
        next(filter(None, kinds), PageKind.NOTE),
        shown,
        f"{secret}\n\n```\n{others}```".strip() if others.strip() else secret,
        known.get("finished") == "true",
        known.get("kinroll", ""),
    )


def _unquoted(value: str) -> str:
    with suppress(ValueError):
        return tidy_line(json.loads(value) if value.startswith('"') else value.strip("' "))
    return value


def _as_a_link(match: re.Match[str]) -> str:
    """Obsidian can be set to write its links in Markdown's own way."""
    embeds, words, path = match[1], match[2].replace("|", "/"), as_a_title(tidy_line(unquote(match[3])))
    if is_a_picture(path):
        return f"![[{path}]]"
    return (
        f"{embeds}[[{path}{words and '|'}{words}]]" if _is_a_note(PurePosixPath(path.partition("#")[0])) else match[0]
    )


def with_pictures(text: str, place: Callable[[str], str | None]) -> str:
    """The text with each picture's path replaced by what `place` gives for it, if anything."""

    def placed(match: re.Match[str]) -> str:
        name = place(match["name"].strip()) if is_a_picture(match["name"].strip()) else None
        return f"![[{name}]]" if name else match[0]

    return LINK.sub(placed, text)
