"""Reading and writing a character file. No Django."""

from .parsing import Unreadable
from .reading import MISFITS, Opened, open_file
from .writing import to_file

__all__ = ["MISFITS", "Opened", "Unreadable", "open_file", "to_file"]
