"""A user's home page, across all their campaigns."""
