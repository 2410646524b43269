"""A GM's review of one sheet: what to know of it, and the verdicts, rerolls, rulings and reveals that follow."""
