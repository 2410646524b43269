"""Tables as people bring them: in files, and pasted from books. No Django."""
