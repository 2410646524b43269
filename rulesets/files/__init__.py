"""Reading and writing a character file. No Django."""

from .reading import MISFITS, MOST_BYTES, Opened, Unreadable, changes_in, open_file, replay_file
from .writing import to_file, with_log

__all__ = [
    "MISFITS",
    "MOST_BYTES",
    "Opened",
    "Unreadable",
    "changes_in",
    "open_file",
    "replay_file",
    "to_file",
    "with_log",
]
