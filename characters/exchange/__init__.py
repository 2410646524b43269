"""A character out and in: PDF, text, the character file, the public link and the portrait."""
