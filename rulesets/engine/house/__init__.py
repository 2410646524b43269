"""What a GM adds to a game, or allows one character."""
