"""When the game nights are, and who is coming."""
