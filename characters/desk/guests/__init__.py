"""Guests, and the ready-made characters that they take."""
