"""HTTP helpers that every app uses. They know of users, but not of games, campaigns or characters."""
