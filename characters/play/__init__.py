"""Play: actions, the log, and game nights."""
