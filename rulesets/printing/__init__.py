"""Printing sheets as a PDF. No Django."""

from .pages import Printable, with_small_portrait
from .pdf import PAPERS, Printed, print_sheets

__all__ = ["PAPERS", "Printable", "Printed", "print_sheets", "with_small_portrait"]
