"""Encounters: who is in one, their order and their conditions."""
