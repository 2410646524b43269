"""Decoding a picture at a portrait's size, without holding all of its pixels where that can be helped.

Pillow decodes a JPEG small. It cannot do so with a PNG or a WebP, so libvips decodes those.
"""

import io
import struct
from collections.abc import Iterator
from functools import cache
from math import ceil
from typing import Any

from PIL import Image, ImageOps

MOST_PIXELS = 50_000_000
# JPEG's and GIF's own limit. A longer PNG would be slow to shrink.
LONGEST_SIDE = 65_535
# The most pixels that a portrait has on a side.
SIDE = 512
# The memory allowed for a kind of picture that can only be decoded whole.
_MOST_DECODED_BYTES = 75_000_000
# libvips keeps several hundred rows of a PNG.
_MOST_PNG_ROW_BYTES = 80_000
# A picture is decoded at this many times its final size or more, so that it stays sharp.
_OVERSAMPLING = 2
_TOO_MANY_PIXELS = f"A picture can have {MOST_PIXELS // 1_000_000} million pixels at most."
_NOT_A_PICTURE = "This is not a picture that can be read. Use JPEG, PNG, WebP or GIF."

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
# Lossless pixels, transparency and animation, which libwebp cannot scale as it decodes.
_WEBP_CHUNKS_DECODED_WHOLE = (b"VP8L", b"ALPH", b"ANMF")
# Pillow's name for each kind of metadata that says how to show a picture, by libvips's name.
_METADATA = {"exif-data": "exif", "xmp-data": "xmp", "icc-profile-data": "icc_profile"}


class BadPicture(ValueError):
    """The message says why it cannot be a portrait."""


def small_and_upright(content: bytes) -> Image.Image:
    try:
        return ImageOps.exif_transpose(_decoded(content)).convert("RGBA")
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        raise BadPicture(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, _vips().Error):
        raise BadPicture(_NOT_A_PICTURE) from None


def _decoded(content: bytes) -> Image.Image:
    """The picture at a portrait's size, still with its metadata."""
    if content.startswith(b"\xff\xd8"):
        return _small_jpeg(content)
    if content.startswith(_PNG_SIGNATURE):
        return _small_png(content)
    if content.startswith(b"RIFF"):
        return _small_webp(content)
    if content.startswith(b"GIF8"):
        return _small_gif(content)
    raise BadPicture(_NOT_A_PICTURE)


def _small_jpeg(content: bytes) -> Image.Image:
    header = _open_lazily("jpegload_source", content)
    picture: Any = Image.open(io.BytesIO(content), formats=["JPEG"])
    if header.get("jpeg-multiscan"):
        # libjpeg keeps two bytes for each sample until the last scan. Colour often has fewer samples than brightness.
        samples = [across * down for _, across, down, _ in picture.layer]
        _require_room(header, 2 * sum(samples) / max(samples), "A progressive JPEG")
    width, height = _final_size(header)
    picture.draft(None, (width * _OVERSAMPLING, height * _OVERSAMPLING))
    small: Image.Image = picture.resize((width, height))
    return small


def _small_gif(content: bytes) -> Image.Image:
    header = _open_lazily("gifload_source", content)
    # Pillow keeps a byte a pixel for the first frame, and one for what is behind it.
    _require_room(header, 2, "A GIF")
    return Image.open(io.BytesIO(content), formats=["GIF"]).resize(_final_size(header))


def _small_png(content: bytes) -> Image.Image:
    # libpng would unpack and keep any amount of compressed text, so it is given only the pixels.
    pixels_only = bytearray(_PNG_SIGNATURE)
    metadata = Image.open(io.BytesIO(content), formats=["PNG"]).info
    for name, chunk in _png_chunks(content):
        if name in _PNG_PIXEL_CHUNKS:
            pixels_only += chunk
        elif name == b"eXIf":
            # It may follow the pixels, where Pillow has not looked.
            metadata["exif"] = bytes(chunk[8:-4])
    image = _open_lazily("pngload_source", pixels_only, fail_on="error")
    _require_room_for_png(image)
    small = _shrunk(image, _final_size(image))
    small.info = metadata
    return small


def _require_room_for_png(image: Any) -> None:
    bytes_a_sample = 2 if image.format == "ushort" else 1
    bytes_a_pixel = image.bands * bytes_a_sample
    widest = _MOST_PNG_ROW_BYTES // bytes_a_pixel
    if image.width > widest:
        raise BadPicture(f"A PNG like this one can be {widest:,} pixels wide at most.")
    if image.get_typeof("interlaced"):
        _require_room(image, bytes_a_pixel, "An interlaced PNG")


def _png_chunks(content: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """Each chunk's name, and all of it: its length, name, data and checksum."""
    start = len(_PNG_SIGNATURE)
    while start + 8 <= len(content):
        length, name = struct.unpack_from(">I4s", content, start)
        end = start + 8 + length + 4
        yield name, memoryview(content)[start:end]
        start = end


def _small_webp(content: bytes) -> Image.Image:
    header = _open_lazily("webpload_source", content)
    if any(name in _WEBP_CHUNKS_DECODED_WHOLE for name in _webp_chunk_names(content)):
        # libwebp keeps up to four bytes a pixel for the coded picture, and more for its transparency.
        _require_room(header, 6, "A lossless, transparent or animated WebP")
    scale = min(1, SIDE * _OVERSAMPLING / max(header.width, header.height))
    # A thin picture must keep one pixel.
    scale = max(scale, 1 / min(header.width, header.height))
    image = _open_lazily("webpload_source", content, scale=scale, fail_on="error")
    small = _shrunk(image, _final_size(header))
    small.info = {name: header.get(field) for field, name in _METADATA.items() if header.get_typeof(field)}
    return small


def _webp_chunk_names(content: bytes) -> Iterator[bytes]:
    start = len(b"RIFFsizeWEBP")
    while start + 8 <= len(content):
        name, length = struct.unpack_from("<4sI", content, start)
        yield name
        padding = length % 2
        start += 8 + length + padding


def _open_lazily(loader: str, content: bytes | bytearray, **options: Any) -> Any:
    """A libvips image, of which only the header has been read. Naming the loader keeps other formats out."""
    source = _vips().Source.new_from_memory(content)
    image = _vips().Operation.call(loader, source, access="sequential", **options)
    if image.width * image.height > MOST_PIXELS:
        raise BadPicture(_TOO_MANY_PIXELS)
    if max(image.width, image.height) > LONGEST_SIDE:
        raise BadPicture(f"A picture can have {LONGEST_SIDE:,} pixels on a side at most.")
    return image


def _require_room(image: Any, bytes_a_pixel: float, kind: str) -> None:
    """Refuse a picture that has to be decoded whole, and would not fit."""
    most_pixels = _MOST_DECODED_BYTES / bytes_a_pixel
    if image.width * image.height > most_pixels:
        raise BadPicture(
            f"{kind} like this one can have {int(most_pixels / 1_000_000)} million pixels at most. "
            "Make it smaller, or save it as an ordinary JPEG or PNG."
        )


def _final_size(image: Any) -> tuple[int, int]:
    scale = min(1, SIDE / max(image.width, image.height))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _shrunk(image: Any, size: tuple[int, int]) -> Image.Image:
    """A libvips image at the given size. It is decoded a strip at a time, and each is shrunk before the next."""
    factor = max(1, max(image.width, image.height) // (SIDE * _OVERSAMPLING))
    in_colour = image.colourspace("srgb")
    mode = "RGBA" if in_colour.hasalpha() else "RGB"
    rows = _vips().Region.new(in_colour)
    reduced = Image.new(mode, (ceil(image.width / factor), ceil(image.height / factor)))
    for top in range(0, image.height, factor):
        height = min(factor, image.height - top)
        strip = Image.frombytes(mode, (image.width, height), rows.fetch(0, top, image.width, height))
        reduced.paste(strip.reduce(factor), (0, top // factor))
    return reduced.resize(size, box=(0, 0, image.width / factor, image.height / factor))


@cache
def _vips() -> Any:
    # Imported here, since it takes 13 MB and few processes ever read a picture.
    import pyvips  # type: ignore[import-untyped]

    # Its cache of operations would keep the last pictures in memory.
    pyvips.cache_set_max(0)
    pyvips.concurrency_set(1)
    return pyvips
