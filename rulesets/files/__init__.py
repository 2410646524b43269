"""Reading and writing a character file. No Django."""

from .reading import MISFITS, MOST_BYTES, Opened, Unreadable, after_play, open_file, replay_file
from .writing import to_file

__all__ = ["MISFITS", "MOST_BYTES", "Opened", "Unreadable", "after_play", "open_file", "replay_file", "to_file"]
