"""Who may do what: every route, every form and every write, as every kind of person."""
