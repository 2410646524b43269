"""The `sheet` and `generate` commands."""

import json
from io import StringIO
from typing import NamedTuple

import pytest
from django.core.management import call_command

from rulesets.games import GAMES
from tests.cases import knight, replayed


class Result(NamedTuple):
    status: int
    output: str

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.output.splitlines()]


def run(*args):
    output = StringIO()
    try:
        call_command(*args, stdout=output)
    except SystemExit as stop:
        return Result(stop.code, output.getvalue())
    return Result(0, output.getvalue())


@pytest.fixture
def run_sheet(tmp_path):
    """Runs `sheet --json` on a file for each content, which is bytes or else is written as JSON."""

    def run_on(*contents):
        names = []
        for number, content in enumerate(contents):
            path = tmp_path / f"{number}.json"
            if isinstance(content, bytes):
                path.write_bytes(content)
            else:
                path.write_text(json.dumps(content))
            names.append(str(path))
        return run("sheet", "--json", *names)

    return run_on


def problem_keys(report):
    return [problem["key"] for problem in report["problems"]]


def test_a_complete_file_exits_0(run_sheet):
    assert run_sheet(knight()).status == 0


def test_one_incomplete_file_makes_the_exit_status_1(run_sheet):
    assert run_sheet(knight(without=["estate"]), knight()).status == 1


def test_one_unreadable_file_makes_the_exit_status_2_and_the_others_are_still_reported(run_sheet):
    result = run_sheet(b"nonsense", knight(without=["estate"]), knight())

    assert result.status == 2
    assert [problem_keys(report) for report in result.json_lines] == [["file"], ["estate"], []]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "not a character file", id="empty"),
        pytest.param(b"[" * 100_000, "not a character file", id="nested too deeply"),
        pytest.param([], "not a character file", id="other JSON"),
        pytest.param({**knight(), "version": 4}, "newer Kinroll", id="a newer version"),
        pytest.param({**knight(), "ruleset": "chess"}, "chess", id="an unknown game"),
        pytest.param(knight(rolls={"sign": ["3"]}), "rolls.sign", id="a face as text"),
        pytest.param(knight(settings={"female_penalty": "lots"}), "female_penalty", id="a bad setting"),
        pytest.param(b" " * (31 * 2**20 + 1), "31 MB", id="too large"),
    ],
)
def test_an_unreadable_file_names_its_cause(run_sheet, content, cause):
    result = run_sheet(content)

    assert result.status == 2
    (report,) = result.json_lines
    assert cause in report["problems"][0]["message"]


def test_impossible_faces_stop_at_their_roll(run_sheet):
    (report,) = run_sheet(knight(rolls={"physique": [7, 1, 1]})).json_lines

    assert problem_keys(report)[0] == "physique"


def test_a_missing_file_is_reported_in_words():
    result = run("sheet", "no-such-file.json")

    assert result.status == 2
    assert "cannot be opened" in result.output


@pytest.mark.parametrize("game", GAMES)
def test_generate_prints_complete_characters(game):
    files = run("generate", game, "--count", "3", "--seed", "7").json_lines

    assert len(files) == 3
    for file in files:
        assert replayed(file).problems == ()


@pytest.mark.parametrize("game", GAMES)
def test_generate_repeats_itself_for_a_seed(game):
    first = run("generate", game, "--count", "3", "--seed", "7")
    second = run("generate", game, "--count", "3", "--seed", "7")

    assert second.output == first.output
