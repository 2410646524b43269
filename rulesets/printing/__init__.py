"""Printing sheets as a PDF. No Django."""

from .pages import Printable
from .pdf import PAPERS, Printed, print_sheets

__all__ = ["PAPERS", "Printable", "Printed", "print_sheets"]
