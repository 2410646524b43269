"""Checking a game file's names and formulas, which turns it into a blueprint."""

from .slips import slips_in
from .whole import checked

__all__ = ["checked", "slips_in"]
