import base64
import io

MOST_BYTES, MOST_PIXELS, SIDE = 15 * 2**20, 50_000_000, 512


class BadPicture(ValueError):
    """The message says why it cannot be a portrait."""


def portrait(content: bytes) -> bytes:
    """A small upright JPEG, with none of the original's metadata."""
    from PIL import Image, ImageOps

    if len(content) > MOST_BYTES:
        raise BadPicture(f"A picture can be {MOST_BYTES // 2**20} MB at most.")
    too_large = f"A picture can have {MOST_PIXELS // 10**6} million pixels at most."
    try:
        picture: Image.Image = Image.open(io.BytesIO(content), formats=["JPEG", "PNG", "WEBP", "GIF"])
        if picture.width * picture.height > MOST_PIXELS:
            raise BadPicture(too_large)
        if picture.mode.startswith("I"):
            # Sixteen-bit grey, which Pillow would clip to white.
            picture = picture.point(lambda level: level / 256).convert("L")
        picture.thumbnail((SIDE, SIDE))
        upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        raise BadPicture(too_large) from None
    except (OSError, ValueError, SyntaxError):
        raise BadPicture("This is not a picture that can be read. Use JPEG, PNG, WebP or GIF.") from None
    clean, out = Image.new("RGB", upright.size, "white"), io.BytesIO()
    clean.paste(upright, mask=upright)
    clean.save(out, "JPEG", quality=85)
    return out.getvalue()


def from_base64(text: str) -> bytes:
    try:
        content = base64.b64decode(text)
    except ValueError:
        raise BadPicture("The portrait is not in base64.") from None
    return portrait(content) if content else b""
