"""A campaign's house rules: its settings and tables, and their revisions."""
