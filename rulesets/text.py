"""Turning a file's bytes into text. No Django."""

import json
import re

_LINE_END = re.compile(r"\r\n?|\n")


class NotText(ValueError):
    """Bytes that are not text in the `encoding` that they were read in, first on this `line`."""

    def __init__(self, encoding: str, line: int) -> None:
        self.encoding = encoding.removesuffix("-sig").upper()
        self.line = line
        super().__init__(f"Line {line} is not {self.encoding} text.")


def decode(content: bytes, encoding: str = "") -> str:
    """The text in the encoding that is named, or else in UTF-8 or what a byte-order mark names. Raises NotText."""
    encoding = encoding or json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as fault:
        before = fault.object[: fault.start].decode(encoding, errors="replace")
        raise NotText(encoding, len(_LINE_END.findall(before)) + 1) from None
