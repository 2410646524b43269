"""A campaign's front page: the party, and what it settles together."""
