"""Changing a file through its sheet's parts, with all else in it left as it was written."""

import re
from dataclasses import replace

import pytest

from rulesets.engine.sheet_parts import SheetPart
from rulesets.gamefiles import STARTERS, starter
from rulesets.gamefiles.parts.reading import contents_of
from rulesets.gamefiles.parts.writing import with_parts
from rulesets.gamefiles.patching import patched
from rulesets.gamefiles.text import read_yaml
from rulesets.library import LIBRARY, library_file


def comments_in(text):
    return sorted(re.findall(r"(?:^| )# .*", text, re.M))


@pytest.mark.parametrize("key", [*STARTERS, *LIBRARY])
def test_every_shipped_game_is_reworded_reordered_and_added_to(key):
    text = starter(key) if key in STARTERS else library_file(key)
    parts = contents_of(text).parts

    # Mausritter's formulas name these by their labels.
    fixed = ("str_now", "dex_now", "wil_now") if key == "mausritter" else ()
    reworded = [
        part if part.kind == "line" or part.key in fixed else replace(part, label=f"{part.label}: é")
        for part in reversed(parts)
    ]
    new = SheetPart("zest", "score", "Zest", typed=True)
    changed = with_parts(text, [*reworded, new])

    assert {part.label for part in contents_of(changed).parts} == {part.label for part in (*reworded, new)}
    assert comments_in(changed) == comments_in(text)
    assert contents_of(changed).others == contents_of(text).others


@pytest.mark.parametrize(
    ("text", "new", "expected"),
    [
        ("a: 1  # one\n# two\nb: 2\nc: 3\n", {"c": "3", "a": "1"}, "# two\nc: 3\na: 1  # one\n"),
        ("a:\n- x  # one\n- y\nb: |\n  z\n", {"a": ["y", "x", "w"], "b": "z"}, "a:\n- y\n- x  # one\n- w\nb: |\n  z\n"),
        ("a: {x: 1, # one\n  y: 2}\n", {"a": {"y": "a, b"}}, "a: {# one\n  y: 'a, b'}\n"),
        ('{"a": ["x"]}', {"a": ["x", "007"], "b": {"c": "1"}}, '{"a": ["x", \'007\'], b: {c: 1}}'),
        ("a: x\n", {"a": ["x", "y"]}, "a: [x, y]\n"),
    ],
)
def test_a_patch_keeps_the_layout_and_the_comments(text, new, expected):
    assert patched(text, read_yaml(text)[0], new) == expected
