"""The family tree, the turning year, heirs and the chronicle."""
