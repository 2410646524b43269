"""Whole campaigns, played at random."""
