"""Characters with their right values, one file a game."""

import copy
import json
from pathlib import Path

from rulesets.files import open_file
from rulesets.games import GAMES

DATA = Path(__file__).parent / "data"


def _read_cases():
    cases = []
    for path in sorted(DATA.glob("cases/*.jsonl")):
        cases += [json.loads(line) for line in path.read_text().splitlines()]
    return cases


CASES = _read_cases()


def example(name, /, *, rolls=None, settings=None, without=(), **choices):
    """A case's character file, with some rolls, settings or choices changed or left out."""
    case = next(case for case in CASES if case["name"] == name)
    file = copy.deepcopy(case["character"])
    file["rolls"] |= rolls or {}
    file["settings"] |= settings or {}
    file["choices"] |= choices
    for key in without:
        file["rolls"].pop(key, None)
        file["choices"].pop(key, None)
    return file


def knight(**changes):
    """Wulfric: Physique 15, Agility 6, Social Class 15; Bogeys 2, 8 and 55."""
    return example("Aries knight", **changes)


def thief(**changes):
    """Aldith: Agility 15, Social Class 7; Bogey 31."""
    return example("peasant thief", **changes)


def clansman(name, bloodline, **changes):
    """A Lost Songs character with no ties, and no purchases unless given."""
    changes.setdefault("purchases", [])
    file = example("the source's character A", rolls={"bloodline": bloodline}, name=name, **changes)
    file["ties"] = []
    return file


def replayed(file):
    return open_file(json.dumps(file).encode(), GAMES).character
