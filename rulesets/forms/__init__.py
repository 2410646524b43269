"""The engine's questions and rolls as web forms."""
