"""What a file's text marks as secret. A page keeps that in a field of its own."""

import re

SECRET_HEADING = "## For GMs only"
_HEADING = re.compile(r"^#{1,6}[^\S\n]*For\sGMs\sonly\b:?", re.M | re.I)
# Obsidian shows none of it to a reader, even if it is never closed.
_COMMENT = re.compile(r"(?<!\d)%%(.*?)(?:%%|\Z)", re.S)


def split_secret(text: str) -> tuple[str, str]:
    """What any reader may see, and what follows the secret heading or is in a comment."""
    shown, *secret = _HEADING.split(text, maxsplit=1)
    secret += _COMMENT.findall(shown)
    return _COMMENT.sub("", shown).strip(), "\n\n".join(filter(None, map(str.strip, secret)))
