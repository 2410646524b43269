"""The files that cost most memory to read, each just within its limits."""

import io
from collections.abc import Iterator
from random import Random
from typing import Any

import openpyxl
import pillow_heif
from PIL import Image

from rulesets.engine.rulebook import Rulebook
from rulesets.files.portraits import SIDE
from rulesets.files.schema import MOST_BYTES
from rulesets.files.writing import encoded
from rulesets.games import GAMES
from rulesets.pictures import MOST_BYTES as LARGEST_PICTURE
from rulesets.tables.exchange import imported_as, wanted_for
from rulesets.tables.grid import MOST_COLUMNS, MOST_ROWS
from rulesets.tables.guessing import lay_out
from rulesets.tables.layout import Choices

FIFTY_MILLION = (8160, 6144)
MOST_LOG_ENTRIES = 20_000


def pictures() -> Iterator[tuple[str, bytes]]:
    """Each picture's description and content."""
    pillow_heif.register_heif_opener()
    down = Image.linear_gradient("L")
    across = down.transpose(Image.Transpose.TRANSPOSE)
    translucent = Image.merge("RGBA", [across, down, Image.new("L", down.size, 90), across]).resize(FIFTY_MILLION)
    photo = translucent.convert("RGB")
    yield "JPEG of the most bytes", _saved(photo, "JPEG").ljust(LARGEST_PICTURE, b"\0")
    yield "full-colour progressive JPEG", _saved(photo, "JPEG", progressive=True, subsampling=0)
    yield "lossless WebP", _saved(translucent, "WEBP", lossless=True, method=0, quality=0)
    yield "translucent PNG", _saved(translucent, "PNG", compress_level=1)
    yield "GIF", _saved(Image.new("P", FIFTY_MILLION), "GIF", disposal=2)
    yield "AVIF", _saved(photo, "AVIF", speed=10)
    yield "HEIC", _saved(photo, "HEIF", enc_params={"preset": "ultrafast"})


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
    spare_bytes = MOST_BYTES - len(encoded(character_file | {"log": full_log}))
    more_words = "." * (spare_bytes // len(full_log))
    wordy_log = [entry | {"text": entry["text"] + more_words} for entry in full_log]
    return encoded(character_file | {"log": wordy_log})


def with_the_largest_table(character_file: dict[str, Any]) -> bytes:
    """The file with the largest table."""
    rules = GAMES[character_file["ruleset"]].rulebook
    names = rules.tables["names"]
    largest, _ = imported_as(lay_out(dict(tables())["CSV"], wanted_for(names), Choices()), names, names, rules)
    house_tables = list(Rulebook({"names": largest}).to_json()["tables"].values())
    return encoded(character_file | {"tables": house_tables})
