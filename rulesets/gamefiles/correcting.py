"""A library game as a GM has changed it, under the library's corrections."""

from rulesets.engine.rulebook import Rulebook
from rulesets.tables.merging import merged

from .compiling import game_in
from .writing import with_tables


def corrected(rules: Rulebook, newer: str) -> str:
    """The newer file, with the GM's changes to its tables. Where both changed a cell, the GM's stays."""
    before, theirs, after = (game_in(text).rulebook.tables for text in (rules.original, rules.definition, newer))
    changed = [key for key, table in theirs.items() if table != before[key]]
    return with_tables(newer, [merged(before[key], after.get(key, before[key]), theirs[key]).table for key in changed])
