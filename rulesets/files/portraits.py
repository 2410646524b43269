"""Turning an uploaded picture into a character's portrait."""

import base64
import io

from PIL import Image, ImageOps

_MEGABYTE = 2**20
MOST_BYTES = 15 * _MEGABYTE
MOST_PIXELS = 50_000_000
# The most pixels that a portrait has on a side.
SIDE = 512
_TOO_MANY_PIXELS = f"A picture can have {MOST_PIXELS // 1_000_000} million pixels at most."


class BadPicture(ValueError):
    """The message says why it cannot be a portrait."""


def portrait(content: bytes) -> bytes:
    """The picture as a small upright JPEG, with none of the original's metadata."""
    if len(content) > MOST_BYTES:
        raise BadPicture(f"A picture can be {MOST_BYTES // _MEGABYTE} MB at most.")
    try:
        picture = _small_and_upright(content)
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        raise BadPicture(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError):
        raise BadPicture("This is not a picture that can be read. Use JPEG, PNG, WebP or GIF.") from None

    # A new image has no metadata, and gives transparent parts a background.
    on_white = Image.new("RGB", picture.size, "white")
    on_white.paste(picture, mask=picture)
    jpeg = io.BytesIO()
    on_white.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def _small_and_upright(content: bytes) -> Image.Image:
    picture: Image.Image = Image.open(io.BytesIO(content), formats=["JPEG", "PNG", "WEBP", "GIF"])
    if picture.width * picture.height > MOST_PIXELS:
        raise BadPicture(_TOO_MANY_PIXELS)
    if picture.mode.startswith("I"):
        # Pillow would clip sixteen-bit grey to white, so it is scaled to eight bits.
        picture = picture.point(lambda level: level / 256).convert("L")
    picture.thumbnail((SIDE, SIDE))
    return ImageOps.exif_transpose(picture).convert("RGBA")


def from_base64(text: str) -> bytes:
    """The portrait that a character file holds, which is empty if it holds none."""
    try:
        content = base64.b64decode(text)
    except ValueError:
        raise BadPicture("The portrait is not in base64.") from None
    return portrait(content) if content else b""
