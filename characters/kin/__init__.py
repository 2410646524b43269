"""Ties between characters."""
