"""When two usernames are the same name."""

import unicodedata

_DOTTED_I = "i\N{COMBINING DOT ABOVE}"


def fold_name(name: str) -> str:
    """The form that a name has in common with its spellings in any other letter case.

    The databases cannot be asked: SQLite knows the case of ASCII letters only, and PostgreSQL goes by its locale.
    The result is stored, so a change here needs a migration.
    """
    # Going by way of capitals, and dropping the dot, makes one letter of Turkish's four forms of I.
    capitals = unicodedata.normalize("NFKC", name).upper()
    folded = capitals.casefold().replace(_DOTTED_I, "i")
    return unicodedata.normalize("NFKC", folded)
