"""Turning an uploaded picture into a character's portrait."""

import base64
import io
from typing import IO

from PIL import Image

from rulesets.memory import heavy_work

from .pictures import BadPicture as BadPicture
from .pictures import small_and_upright

_MEGABYTE = 2**20
MOST_BYTES = 15 * _MEGABYTE


@heavy_work()
def portrait(content: bytes | IO[bytes]) -> bytes:
    """The picture as a small upright JPEG, with none of the original's metadata.

    An upload is best given as its file, which is not read until its turn comes.
    """
    if not isinstance(content, bytes):
        content = content.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise BadPicture(f"A picture can be {MOST_BYTES // _MEGABYTE} MB at most.")
    picture = small_and_upright(content)

    # A new image has no metadata, and gives transparent parts a background.
    on_white = Image.new("RGB", picture.size, "white")
    on_white.paste(picture, mask=picture)
    jpeg = io.BytesIO()
    on_white.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def from_base64(text: str) -> bytes:
    """The portrait that a character file holds, which is empty if it holds none."""
    try:
        content = base64.b64decode(text)
    except ValueError:
        raise BadPicture("The portrait is not in base64.") from None
    return portrait(content) if content else b""
