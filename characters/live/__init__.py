"""The screens of game night: a character's live sheet, and the GM's screen."""
