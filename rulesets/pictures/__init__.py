"""Shrinking a picture, in a short-lived process of its own.

A 50-megapixel photo can take hundreds of megabytes to decode. That process gives them all back, and if a damaged file
crashes a decoder, no one else's request goes with it. No Django, and no other part of Kinroll.
"""

import io
import logging
import struct
import subprocess
import sys
from typing import NamedTuple

MOST_BYTES = 30 * 2**20
MOST_PIXELS = 52_000_000
MOST_SECONDS = 60
# The exit status of a process whose output is the reason for a refusal.
REFUSED = 3
# Before each JPEG in the output: its width, its height and its length.
HEADER = struct.Struct(">3I")
TOO_HEAVY = "This picture is too heavy to open here. Make it smaller, or save it as an ordinary JPEG."


class BadPicture(ValueError):
    """The message says why it cannot be used."""


class Jpeg(NamedTuple):
    content: bytes
    width: int
    height: int


def shrunk(content: bytes, *sides: int) -> list[Jpeg]:
    """The picture upright, in sRGB and without its metadata, once for each longest side. The largest comes first."""
    if len(content) > MOST_BYTES:
        raise BadPicture(f"A picture can be {MOST_BYTES // 2**20} MB at most.")
    # -P keeps the working folder's modules out.
    command = [sys.executable, "-P", "-m", __name__, *map(str, sides)]
    try:
        run = subprocess.run(command, input=content, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise BadPicture(TOO_HEAVY) from None
    if run.returncode == REFUSED:
        raise BadPicture(run.stdout.decode())
    if run.returncode:
        logging.getLogger(__name__).warning("A picture's decoder failed: %s", run.stderr.decode(errors="replace"))
        raise BadPicture(TOO_HEAVY)
    output = io.BytesIO(run.stdout)
    jpegs = []
    for _ in sides:
        width, height, length = HEADER.unpack(output.read(HEADER.size))
        jpegs.append(Jpeg(output.read(length), width, height))
    return jpegs
