"""Turning an uploaded picture into a character's portrait."""

import base64
import io
from typing import IO

from rulesets.memory import heavy_work
from rulesets.pictures import MOST_BYTES, BadPicture, shrunk

# The most pixels that a portrait has on a side.
SIDE = 512


@heavy_work()
def portrait(upload: IO[bytes]) -> bytes:
    """The picture as a small upright JPEG in sRGB, with none of the original's metadata."""
    return shrunk(upload.read(MOST_BYTES + 1), SIDE)[0].content


def from_base64(text: str) -> bytes:
    """The portrait that a character file holds, which is empty if it holds none."""
    try:
        content = base64.b64decode(text)
    except ValueError:
        raise BadPicture("The portrait is not in base64.") from None
    return portrait(io.BytesIO(content)) if content else b""
