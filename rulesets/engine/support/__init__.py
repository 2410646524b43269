"""Small parts that the rest of the engine is built from."""
