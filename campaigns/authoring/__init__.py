"""A GM's own game in its editor, and house additions to any game."""
