"""A GM's tools for one character: private notes, fixed texts, and exceptions to the rules."""
