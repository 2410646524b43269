"""Your move: what waits for a member, found from how things stand and never from what has happened."""
