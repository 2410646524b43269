"""Making NPCs at random."""
