"""Decoding a picture, and making it small, upright and sRGB."""

import io
import struct
from contextlib import suppress

import pillow_heif
from PIL import AvifImagePlugin, Image, ImageCms, ImageOps

from . import MOST_PIXELS, TOO_HEAVY, BadPicture, Jpeg

# Pillow reads many more, which no photo comes in.
_FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF"]
_NOT_A_PICTURE = "This is not a picture that can be read. Use JPEG, HEIC, AVIF, PNG, WebP or GIF."
_SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
# HEIC and AVIF can name their colours by a number of ITU-T H.273, in place of a profile.
_DISPLAY_P3 = 12
# As an ICC profile gives them: XYZ under D50.
_P3_PRIMARIES = {
    b"rXYZ": (0.51512, 0.24120, -0.00105),
    b"gXYZ": (0.29198, 0.69225, 0.04189),
    b"bXYZ": (0.15710, 0.06657, 0.78407),
}


def jpegs_of(content: bytes, sides: list[int]) -> list[Jpeg]:
    _set_up()
    try:
        small = _small(content, sides[0])
    except BadPicture:
        raise
    except (MemoryError, OSError, EOFError, RuntimeError, SyntaxError, ValueError) as fault:
        is_too_heavy = isinstance(fault, MemoryError) or "memory" in str(fault).lower()
        raise BadPicture(TOO_HEAVY if is_too_heavy else _NOT_A_PICTURE) from None
    # A new picture has none of the original's metadata.
    on_white = Image.new("RGB", small.size, "white")
    on_white.paste(_in_srgb(small, content), mask=small if small.has_transparency_data else None)
    jpegs = []
    for side in sides:
        on_white.thumbnail((side, side))
        jpeg = io.BytesIO()
        on_white.save(jpeg, "JPEG", quality=85)
        jpegs.append(Jpeg(jpeg.getvalue(), *on_white.size))
    return jpegs


def _set_up() -> None:
    # Each thread would hold its own part of the picture.
    pillow_heif.register_heif_opener(decode_threads=1)
    AvifImagePlugin.DEFAULT_MAX_THREADS = 1
    # Pillow's own limit would come before the one that has a message.
    Image.MAX_IMAGE_PIXELS = None


def _small(content: bytes, side: int) -> Image.Image:
    picture: Image.Image = Image.open(io.BytesIO(content), formats=_FORMATS)
    if picture.width * picture.height > MOST_PIXELS:
        raise BadPicture(f"A picture can have {MOST_PIXELS // 1_000_000} million pixels at most.")
    if picture.mode == "I;16":
        # Pillow would clip its greys to eight bits, and not scale them.
        picture = picture.point(lambda grey: grey / 256).convert("L")
    if picture.mode in ("1", "P") or "transparency" in picture.info:
        # These cannot be scaled smoothly.
        picture = picture.convert("RGBA")
    picture.thumbnail((side, side))
    picture.load()
    # Damaged Exif raises errors of many kinds, and the picture is good without it.
    with suppress(Exception):
        ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _in_srgb(picture: Image.Image, content: bytes) -> Image.Image:
    """Its colours as they were meant, or as they stand if its profile is missing or damaged."""
    profile = picture.info.get("icc_profile") or _named_profile(content)
    if profile:
        with suppress(ImageCms.PyCMSError):
            return ImageCms.profileToProfile(picture, io.BytesIO(profile), _SRGB, outputMode="RGB") or picture
    return picture


def _named_profile(content: bytes) -> bytes:
    if not pillow_heif.get_file_mimetype(content):
        return b""
    # This reads only the header. Pillow tells less of an AVIF's colours.
    with suppress(OSError, EOFError, RuntimeError, SyntaxError, ValueError):
        if pillow_heif.open_heif(content).info.get("nclx_profile", {}).get("color_primaries") == _DISPLAY_P3:
            return display_p3()
    return b""


def display_p3() -> bytes:
    """Its ICC profile, which Pillow lacks. It is sRGB's with other primaries."""
    profile = bytearray(_SRGB.tobytes())
    for tag, primary in _P3_PRIMARIES.items():
        # The table of tags gives each one's place. Its numbers follow 8 bytes of type, and count in 65,536ths.
        (place,) = struct.unpack_from(">I", profile, profile.index(tag) + len(tag))
        struct.pack_into(">3i", profile, place + 8, *(round(number * 65_536) for number in primary))
    return bytes(profile)
