"""Running a checked game: its formulas, its verbs, its sheet and its play."""
