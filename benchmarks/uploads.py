"""The files that cost most memory to read, each just within its limits."""

import io
import json
from collections.abc import Iterator
from random import Random
from typing import Any

import openpyxl
import pyvips  # type: ignore[import-untyped]
from PIL import Image

from rulesets.files import portraits
from rulesets.files.pictures import SIDE
from rulesets.tables.grid import MOST_COLUMNS, MOST_ROWS

FIFTY_MILLION = (8160, 6120)
MOST_LOG_ENTRIES = 20_000


def pictures() -> Iterator[tuple[str, bytes]]:
    """Each picture's description and content."""
    yield "WebP", _gradient(*FIFTY_MILLION).webpsave_buffer(effort=0)
    yield "lossless WebP", _translucent(4080, 3060).webpsave_buffer(effort=0, lossless=True)
    yield "transparent WebP", _translucent(4080, 3060).webpsave_buffer(effort=1)
    yield "JPEG", _gradient(*FIFTY_MILLION).jpegsave_buffer()
    yield "long JPEG", _gradient(20_000, 1000).jpegsave_buffer()
    yield "progressive JPEG", _gradient(6120, 4080).jpegsave_buffer(interlace=True)
    yield "full-colour progressive JPEG", _gradient(4080, 3060).jpegsave_buffer(interlace=True, subsample_mode="off")
    yield "PNG", _png(_translucent(*FIFTY_MILLION))
    yield "long 16-bit PNG", _png(_translucent(10_000, 5000).colourspace("rgb16"))
    yield "interlaced PNG", _png(_translucent(5000, 3750), interlace=True)
    yield "interlaced 16-bit PNG", _png(_translucent(3500, 2670).colourspace("rgb16"), interlace=True)
    yield "GIF", _saved(Image.new("P", (7000, 5350)), "GIF", disposal=2)
    yield "JPEG of 15 MB", _gradient(*FIFTY_MILLION).jpegsave_buffer().ljust(portraits.MOST_BYTES, b"\0")


def _gradient(width: int, height: int) -> Any:
    across, down = pyvips.Image.xyz(width, height).bandsplit()
    bands = (across * 255 / width).bandjoin([down * 255 / height, 90])
    return bands.cast("uchar").copy(interpretation="srgb")


def _translucent(width: int, height: int) -> Any:
    colours = _gradient(width, height)
    return colours.bandjoin(colours[0])


def _png(image: Any, interlace: bool = False) -> bytes:
    return bytes(image.pngsave_buffer(compression=1, filter="up", interlace=interlace))


def _saved(picture: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def grainy_portrait(rng: Random) -> bytes:
    """A portrait as it is stored. Noise makes it several times the size of a photo's."""
    size = (SIDE, SIDE)
    noise = Image.frombytes("RGB", size, rng.randbytes(3 * SIDE**2))
    return _saved(noise, "JPEG", quality=85)


def tables() -> Iterator[tuple[str, bytes]]:
    """Each table's description and content. They have the most rows and columns."""
    further = range(MOST_COLUMNS - 1)
    headings = ["Name", *(f"Column {number}" for number in further)]
    rows = [[f"Row {row}", *(f"c{row}x{column}"[-7:] for column in further)] for row in range(MOST_ROWS)]
    yield "CSV", "\n".join(",".join(cells) for cells in [headings, *rows]).encode()
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for cells in [headings, *rows]:
        sheet.append(cells)
    file = io.BytesIO()
    book.save(file)
    yield "workbook", file.getvalue()


def with_a_full_log(character_file: dict[str, Any]) -> bytes:
    """The file with its log repeated up to the most entries, which comes close to the most bytes."""
    # Whole entries would pass the most bytes first.
    log = [{key: entry[key] for key in ("text", "by", "at", "changes")} for entry in character_file["log"]]
    full_log = log * (MOST_LOG_ENTRIES // len(log))
    return json.dumps(character_file | {"log": full_log}, separators=(",", ":")).encode()
