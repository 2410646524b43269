"""A character's own page, with its history, comments and dice log."""
