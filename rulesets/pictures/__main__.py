"""Reads a picture from standard input, and writes it in each size that is named, or else why it cannot."""

import sys

from . import HEADER, REFUSED, BadPicture
from .decoding import jpegs_of

# What the process may reserve, which a WebP of the most pixels mostly fills. Only Linux holds it to that.
MOST_MEMORY = 2**30


def main() -> int:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    try:
        jpegs = jpegs_of(sys.stdin.buffer.read(), [int(side) for side in sys.argv[1:]])
    except BadPicture as fault:
        sys.stdout.buffer.write(str(fault).encode())
        return REFUSED
    for jpeg in jpegs:
        sys.stdout.buffer.write(HEADER.pack(jpeg.width, jpeg.height, len(jpeg.content)) + jpeg.content)
    return 0


sys.exit(main())
