"""The library's files. The tests that every game must pass run over them too."""

import json
from pathlib import Path
from random import Random

import pytest

from rulesets.engine.figures import Origin
from rulesets.engine.replay import generate_suited
from rulesets.files import open_file
from rulesets.gamefiles import failed_examples, game_in, tried_out
from rulesets.library import LIBRARY, library_file
from rulesets.printing import Printable, print_blank, print_sheets, print_summary
from tests.kinroll.backup_files import run
from tests.pdfs import pages_of

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.parametrize("key", LIBRARY)


def test_it_has_no_fault_and_its_examples_pass(key):
    compiled = tried_out(library_file(key))

    assert compiled.game.key == key
    assert compiled.blueprint.file.examples
    assert failed_examples(compiled) == []


def test_a_table_that_calls_itself_a_stand_in_is_marked_as_one(key):
    tables = game_in(library_file(key)).rulebook.tables.values()

    unmarked = [
        each.key for each in tables if each.note.startswith("A stand-in") and each.origin is not Origin.STAND_IN
    ]

    assert unmarked == []
    assert all(each.origin is Origin.STAND_IN for each in tables if each.key in ("names", "starting_points"))


def test_it_has_its_own_look_a_design_for_paper_and_a_page_in_the_manual(key):
    games = {each: game_in(library_file(each)) for each in LIBRARY}

    assert [each for each, game in games.items() if game.look == games[key].look] == [key]
    assert games[key].paper
    assert f"`{key}`" in (ROOT / "docs" / "games" / f"{key}.md").read_text()


def test_the_commands_know_it_by_its_key(key):
    assert run("newgame", key).strip() == library_file(key).strip()
    assert open_file(run("generate", key, "--seed", "1").encode(), {}).character.complete
    assert json.loads(run("generate", key, "--seed", "1"))["ruleset"] == key


def test_a_new_character_and_a_blank_sheet_fill_one_leaf_and_a_party_one_page(key):
    game = game_in(library_file(key))
    party = [Printable(game, generate_suited(game, game.rulebook, Random(seed)).sheet) for seed in range(3)]

    printed = [print_sheets(party[:1]), print_blank(game, game.rulebook), print_summary(party, "Ours")]

    assert [len(pages_of(each.pdf)) for each in printed] == [2, 2, 1]
