"""Writing Discord's Markdown, in which a user's text must stay text."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from django.conf import settings

_LONGEST_TEXT = 400
_MOST_ROLLS = 8
_MOST_FACES = 20
# Any sign may be escaped. Escaping all also stops an address or an invite from becoming a link.
_SIGN = re.compile(r"[!-/:-@\[-`{-~]")
# These turn the direction of what follows them, and so could disguise it.
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_FUDGE_MARKS = "−0+"


def plain(text: object) -> str:
    words = " ".join(_DIRECTIONS.sub("", str(text)).split())
    if len(words) > _LONGEST_TEXT:
        words = f"{words[:_LONGEST_TEXT]}…"
    return _SIGN.sub(r"\\\g<0>", words)


def bold(text: object) -> str:
    return f"**{plain(text)}**"


def link(label: str, path: str) -> str:
    """The label is Kinroll's own, never a user's. With no public address there is nothing to link to."""
    return f" · [{label}]({settings.PUBLIC_URL}{path})" if settings.PUBLIC_URL else ""


def dice(rolls: Iterable[Mapping[str, Any]]) -> str:
    """Rolls as a play entry stores them."""
    shown = []
    for roll in list(rolls)[:_MOST_ROLLS]:
        is_fudge = roll["dice"].endswith("F")
        faces = [_FUDGE_MARKS[face - 1] if is_fudge else str(face) for face in roll["faces"]]
        more = " …" if len(faces) > _MOST_FACES else ""
        typed = ", typed in" if roll.get("how") else ""
        shown.append(f"`{roll['dice']}: {' '.join(faces[:_MOST_FACES])}{more}{typed}`")
    return " ".join(shown)


def moment(at: datetime) -> str:
    """Discord shows it in each reader's own zone."""
    return f"<t:{int(at.timestamp())}:F>"
