"""What an action runs in, and the actions that every game has."""
