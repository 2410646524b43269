"""Printing sheets as a PDF. No Django."""

from .pages import Printable, cropped
from .pdf import PAPERS, Printed, print_blank, print_drawing, print_sheets, print_summary
from .typesetting import picture_of

__all__ = [
    "PAPERS",
    "Printable",
    "Printed",
    "cropped",
    "picture_of",
    "print_blank",
    "print_drawing",
    "print_sheets",
    "print_summary",
]
