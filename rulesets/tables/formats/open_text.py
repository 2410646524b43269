"""A publisher's Markdown as the words of one cell."""

import re

_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_BULLET = re.compile(r"^[ \t]*[*-] ", re.MULTILINE)
_MARKS = re.compile(r"[*_]+|^#+ |(?<=\|)[ :]*-{3,}[ :]*\|", re.MULTILINE)


def plain(markdown: str, bullet: str = "•") -> str:
    return _MARKS.sub("", _BULLET.sub(f"{bullet} ", _LINK.sub(r"\1", markdown)))
