"""Checking a game file's names, formulas and cost, which turns it into a blueprint."""

from .whole import checked

__all__ = ["checked"]
