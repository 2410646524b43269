import json
from io import StringIO

import pytest
from django.core.management import call_command

from rulesets.games import GAMES
from tests.cases import knight, replayed


def run(*args):
    out = StringIO()
    try:
        call_command(*args, stdout=out)
    except SystemExit as stop:
        return stop.code, out.getvalue()
    return 0, out.getvalue()


@pytest.fixture
def sheet(tmp_path):
    def read(*contents):
        paths = [tmp_path / f"{n}.json" for n in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        status, out = run("sheet", "--json", *map(str, paths))
        return status, [json.loads(line) for line in out.splitlines()]

    return read


def test_the_exit_status_is_that_of_the_worst_file(sheet):
    assert sheet(knight())[0] == 0
    assert sheet(knight(without=["estate"]), knight())[0] == 1
    status, reports = sheet(b"nonsense", knight(without=["estate"]), knight())
    assert status == 2
    assert [[problem["key"] for problem in report["problems"]] for report in reports] == [["file"], ["estate"], []]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_an_editor_saved_it(sheet, encoding):
    _, (report,) = sheet(json.dumps(knight(name="Żaneta"), ensure_ascii=False).encode(encoding))
    assert report["values"]["name"] == "Żaneta"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        ([], "not a character file"),
        ({**knight(), "version": 2}, "newer Kinroll"),
        ({**knight(), "ruleset": "chess"}, "chess"),
        (knight(rolls={"sign": ["3"]}), "rolls.sign"),
        (knight(settings={"female_penalty": "lots"}), "female_penalty"),
        (b" " * (5 * 2**20 + 1), "5 MB"),
    ],
    ids=range(8),
)
def test_an_unreadable_file_names_its_cause(sheet, content, cause):
    status, (report,) = sheet(content)
    assert status == 2
    assert cause in report["problems"][0]["message"]


def test_impossible_faces_stop_at_their_roll(sheet):
    assert sheet(knight(rolls={"physique": [7, 1, 1]}))[1][0]["problems"][0]["key"] == "physique"


def test_a_missing_file_is_reported_in_words():
    status, out = run("sheet", "no-such-file.json")
    assert status == 2
    assert "cannot be opened" in out


@pytest.mark.parametrize("game", GAMES)
def test_generate_prints_complete_characters_and_repeats_for_a_seed(game):
    _, out = run("generate", game, "--count", "3", "--seed", "7")
    assert [replayed(json.loads(line)).complete for line in out.splitlines()] == [True] * 3
    assert run("generate", game, "--count", "3", "--seed", "7")[1] == out
