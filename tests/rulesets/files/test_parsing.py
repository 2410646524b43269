"""Turning bytes into a character file, or into the reason why they are none."""

import json

import pytest

from rulesets.files import Unreadable, open_file, to_file
from rulesets.games import GAMES
from tests.cases import knight, replayed


def with_a_choice(written):
    """A file with one more choice, written as it stands."""
    return json.dumps(knight(extra="HERE")).replace('"HERE"', written).encode()


def changed(**members):
    return json.dumps(knight() | members).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_is_read_in_any_encoding_of_unicode(encoding):
    text = "\r\n" + json.dumps(knight(name="Æthelræd 🗡"), ensure_ascii=False)

    assert open_file(text.encode(encoding), GAMES).character.facts.name == "Æthelræd 🗡"


def test_a_file_of_version_1_is_read_and_written_again_as_version_3():
    file = to_file(replayed(knight() | {"version": 1}))

    assert file["version"] == 3
    assert replayed(file).sheet.values["physique"] == 15


BAD_FILES = {
    "a PDF": (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3", "Choose the file ending in .json"),
    "other JSON": (b"{}", "its “format” must be"),
    "a later version": (changed(version=4, rolls="another shape"), "version 4, from a newer Kinroll"),
    "cut off in a word": (b'{"format": "kinro', "stops part-way"),
    "cut off after a value": (changed()[:-1], "stops part-way"),
    "a slip in an editor": (b'{\n"format": oops}', "line 2 is not JSON"),
    "a bare NUL": (with_a_choice('"a\0b"'), "line 1 is not JSON"),
    "Windows-1252": (with_a_choice('"HERE"').replace(b"HERE", b"\xc6thel"), "with the encoding UTF-8"),
    "a lone surrogate": (with_a_choice(r'"\ud800"'), "letters cannot be read"),
    "deep lists": (with_a_choice("[" * 300 + "]" * 300), "nested too deeply"),
    "endless lists": (with_a_choice("[" * 500_000 + "]" * 500_000), "nested too deeply"),
    "a long number": (with_a_choice("9" * 5_000), "numbers is too large"),
    "an infinite number": (with_a_choice("1e999"), "numbers is too large"),
    "no number": (with_a_choice("NaN"), "is no number"),
    "a wrong member": (changed(rolls=[]), "“rolls” should be a set of named values"),
    "a wrong entry": (changed(log=[{"text": 7}]), "“log.0.text” should be text"),
    "an endless log": (changed(log=[{}] * 50_001), "“log” is too long"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(name):
    content, cause = BAD_FILES[name]

    with pytest.raises(Unreadable, match=cause):
        open_file(content, GAMES)
