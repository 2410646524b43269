"""A whole sheet from what is stored, and what differs between two."""
