"""Reading the entries of release 0.1.0, which stored only the parts of a roll that differed from the last."""

import re

from rulesets.engine import changes
from rulesets.engine.changes import Json

_ROLL = re.compile(r"(?!Good Luck |Bad Luck )(.+): ([1-6 ]+), [0-9]+ success")


def older_entry(words: str, logged: list[Json]) -> list[Json]:
    parts = [change for change in logged if change["field"] == "last_roll" and "key" in change]
    if not parts:
        return logged
    roll = _ROLL.match(words)
    if not roll:
        # Luck was used on the last roll.
        return [changes.need("last_roll"), *logged]
    set_dice = [change for change in logged if change["field"] == "preset"]
    pool = {"label": roll[1], "faces": [int(face) for face in roll[2].split()], "fixed": len(set_dice)}
    whole = {"do": changes.SET, "field": "last_roll", "value": {**pool, "nudged": [], "rerolled": False}}
    return [change for change in logged if change not in parts] + [whole]
