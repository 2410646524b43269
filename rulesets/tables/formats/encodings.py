"""Asking which encoding a file is in. It is never guessed, since a short file could be in any of them."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from heapq import nlargest
from typing import NamedTuple

from rulesets.tables.grid import MOST_LINES, BadTable, tidied_cell
from rulesets.text import NotText, decode

ENCODINGS = {
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "mac-roman": "Mac Roman",
    "cp850": "MS-DOS (Western European)",
    "cp932": "Shift JIS (Japanese)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "cp950": "Big5 (Traditional Chinese)",
    "cp949": "Windows-949 (Korean)",
}
_MOST_TRIED = 200
_NOT_ASCII = re.compile(rb"[\x80-\xff]")


class Sample(NamedTuple):
    """A line of a file, as one encoding reads it."""

    encoding: str
    name: str
    text: str


class NeedsEncoding(BadTable):
    """There is a sample for each common encoding that the file could be in."""

    def __init__(self, reason: str, samples: list[Sample]) -> None:
        super().__init__(reason)
        self.samples = samples


def text_of(content: bytes, encoding: str) -> str:
    try:
        return decode(content, encoding)
    except NotText as fault:
        is_marked = content.startswith((BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE))
        if is_marked or _is_mostly_utf8(content):
            # Any other encoding would garble all the letters that are right.
            reason = f"Line {fault.line} has a stray byte, which is not {fault.encoding} text. Type that line again."
            raise NeedsEncoding(reason, []) from None
        reason = f"{fault} The file is in another encoding, or that line has a stray byte."
        raise NeedsEncoding(reason, _samples(content)) from None


def _count_utf8_letters(content: bytes) -> int:
    """Those that are not ASCII."""
    text = content.decode(errors="ignore")
    return len(text) - len(text.encode("ascii", errors="ignore"))


def _is_mostly_utf8(content: bytes) -> bool:
    stray_bytes = len(content) - len(content.decode(errors="ignore").encode())
    return _count_utf8_letters(content) > stray_bytes


def _samples(content: bytes) -> list[Sample]:
    possible = [encoding for encoding in ENCODINGS if _is_text(content, encoding)]
    lines = [line for line in content.splitlines()[:MOST_LINES] if not line.isascii()]

    def samples_of(line: bytes) -> list[Sample]:
        # A long line is shown from a little before the first letter that differs between encodings.
        first = _NOT_ASCII.search(line)
        part = line[max(first.start() - 30, 0) :][:280] if first else line
        return [Sample(key, ENCODINGS[key], tidied_cell(part.decode(key, "ignore")[:70])) for key in possible]

    def worth(line: bytes) -> tuple[int, int]:
        """A line that is partly UTF-8 shows what a choice would garble. Otherwise it should tell the choices apart."""
        return _count_utf8_letters(line), len({sample.text for sample in samples_of(line)})

    most_marked = nlargest(_MOST_TRIED, lines, key=lambda line: (_count_utf8_letters(line), len(set(line))))
    return samples_of(max(most_marked, key=worth, default=b""))


def _is_text(content: bytes, encoding: str) -> bool:
    with suppress(NotText):
        decode(content, encoding)
        return True
    return False
