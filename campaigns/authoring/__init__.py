"""A GM's own game in its editor and in the sheet's forms, and house additions to any game."""
