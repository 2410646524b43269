"""The files that cost most memory to read, each just within its limits."""

import io
import json
from collections.abc import Iterator
from random import Random
from typing import Any

import openpyxl
import pillow_heif
import pyvips
from PIL import Image

from rulesets.engine.rulebook import Rulebook
from rulesets.files import portraits
from rulesets.files.weight import MOST_BYTES, MOST_OTHER_VALUES
from rulesets.games import GAMES
from rulesets.pictures import SIDE
from rulesets.tables.exchange import imported_as, wanted_for
from rulesets.tables.grid import MOST_COLUMNS, MOST_ROWS
from rulesets.tables.guessing import lay_out
from rulesets.tables.layout import Choices

FIFTY_MILLION = (8160, 6144)
MOST_LOG_ENTRIES = 20_000


def pictures() -> Iterator[tuple[str, bytes]]:
    """Each picture's description and content."""
    photo = _gradient(*FIFTY_MILLION)
    translucent = _translucent(*FIFTY_MILLION)
    yield "JPEG of the most bytes", photo.jpegsave_buffer().ljust(portraits.MOST_BYTES, b"\0")
    yield "full-colour progressive JPEG", photo.jpegsave_buffer(interlace=True, subsample_mode="off")
    yield "lossless WebP", translucent.webpsave_buffer(effort=0, lossless=True)
    yield "interlaced PNG", _png(translucent, interlace=True)
    yield "GIF", _saved(Image.new("P", FIFTY_MILLION), "GIF", disposal=2)
    pixels = Image.frombytes("RGB", FIFTY_MILLION, bytes(photo.write_to_memory()))
    yield "AVIF", _saved(pixels, "AVIF", speed=10)
    pillow_heif.register_heif_opener()
    yield "HEIC", _saved(pixels, "HEIF", enc_params={"preset": "ultrafast"})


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
    # With all the rows, it would unpack to more than a workbook may.
    for cells in [headings, *rows[: MOST_ROWS // 2]]:
        sheet.append(cells)
    file = io.BytesIO()
    book.save(file)
    yield "workbook", file.getvalue()


def with_a_full_log(character_file: dict[str, Any]) -> bytes:
    """The file with its log repeated up to the most entries, and made as wordy as the most bytes allow."""
    full_log = character_file["log"] * (MOST_LOG_ENTRIES // len(character_file["log"]))
    spare_bytes = MOST_BYTES - len(_compact(character_file | {"log": full_log}))
    more_words = "." * (spare_bytes // len(full_log))
    wordy_log = [entry | {"text": entry["text"] + more_words} for entry in full_log]
    return _compact(character_file | {"log": wordy_log})


def with_the_most_values(character_file: dict[str, Any]) -> bytes:
    """The file with the largest table, and as many answers as it can hold to questions that its game never asks."""
    rules = GAMES[character_file["ruleset"]].rulebook
    names = rules.tables["names"]
    largest, _ = imported_as(lay_out(dict(tables())["CSV"], wanted_for(names), Choices()), names, names, rules)
    house_tables = list(Rulebook({"names": largest}).to_json()["tables"].values())
    unasked = {f"unasked.{number}": number for number in range(MOST_OTHER_VALUES - 1_000)}
    return _compact(character_file | {"tables": house_tables, "choices": character_file["choices"] | unasked})


def _compact(data: dict[str, Any]) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()
