"""Reads a picture from standard input, and writes its portrait or the reason why it has none."""

import sys

from . import REFUSED, BadPicture
from .decoding import portrait_of

# What the process may reserve, which a WebP of the most pixels mostly fills. Only Linux holds it to that.
MOST_MEMORY = 2**30


def main() -> int:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    try:
        jpeg = portrait_of(sys.stdin.buffer.read())
    except BadPicture as fault:
        sys.stdout.buffer.write(str(fault).encode())
        return REFUSED
    sys.stdout.buffer.write(jpeg)
    return 0


sys.exit(main())
