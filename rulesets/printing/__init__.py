"""Printing sheets as a PDF. No Django."""

from .books import Book, Chapter, Poster
from .pages import Printable, cropped
from .pdf import (
    PAPERS,
    Printed,
    look_on_paper,
    print_blank,
    print_book,
    print_drawing,
    print_poster,
    print_sheets,
    print_summary,
)
from .typesetting import picture_of

__all__ = [
    "PAPERS",
    "Book",
    "Chapter",
    "Poster",
    "Printable",
    "Printed",
    "cropped",
    "look_on_paper",
    "picture_of",
    "print_blank",
    "print_book",
    "print_drawing",
    "print_poster",
    "print_sheets",
    "print_summary",
]
