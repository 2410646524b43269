"""Shrinking a picture to a portrait, in a short-lived process of its own.

A 50-megapixel photo can take hundreds of megabytes to decode. That process gives them all back, and if a damaged file
crashes a decoder, no one else's request goes with it. No Django, and no other part of Kinroll.
"""

import logging
import subprocess
import sys

# The most pixels that a portrait has on a side.
SIDE = 512
MOST_PIXELS = 52_000_000
MOST_SECONDS = 60
# The exit status of a process whose output is the reason for a refusal.
REFUSED = 3
TOO_HEAVY = "This picture is too heavy to open here. Make it smaller, or save it as an ordinary JPEG."


class BadPicture(ValueError):
    """The message says why it cannot be a portrait."""


def shrunk(content: bytes) -> bytes:
    """The picture as a small upright JPEG in sRGB, with none of the original's metadata."""
    # -P keeps the working folder's modules out.
    command = [sys.executable, "-P", "-m", __name__]
    try:
        run = subprocess.run(command, input=content, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise BadPicture(TOO_HEAVY) from None
    if run.returncode == REFUSED:
        raise BadPicture(run.stdout.decode())
    if run.returncode:
        logging.getLogger(__name__).warning("A picture's decoder failed: %s", run.stderr.decode(errors="replace"))
        raise BadPicture(TOO_HEAVY)
    return run.stdout
