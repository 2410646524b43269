"""Printing sheets, with no campaign and no request."""

import json
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command

from rulesets.engine.facts import Possession
from rulesets.engine.replay import generate
from rulesets.games import GAMES
from rulesets.printing import Printable, print_sheets
from tests.cases import knight, replayed
from tests.pdfs import text_of

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def test_a_name_that_no_font_has_is_said_to_be_missing():
    private_use_letter = "\U000f0000"
    character = replayed(knight(name=private_use_letter))

    printed = print_sheets([Printable(character.game, character.sheet)])

    assert "can print the name" in printed.notice


@every_game
def test_a_long_sheet_loses_no_text(game):
    # The last letter keeps "Thing1" from being found in "Thing10".
    things = [f"Thing{number}x" for number in range(60)]
    words = [f"word{number}x" for number in range(1_200)]
    character = generate(game, game.rulebook, Random(1))
    character.facts.gear += [Possession(thing) for thing in things]
    character.facts.backstory = " ".join(words)

    printed = print_sheets([Printable(game, character.sheet)], "letter")

    text = text_of(printed.pdf)
    lost = [word for word in things + words if word not in text]
    assert lost == []


@every_game
def test_a_bare_sheet_has_no_empty_block(game):
    bare_sheet = game.sheet(game.facts(), game.rulebook, [])

    printed = print_sheets([Printable(game, bare_sheet)])

    assert text_of(printed.pdf) == f"Unnamed character {game.title}"


def test_the_sheet_command_prints_a_character_file(db, tmp_path):
    file = tmp_path / "wulfric.json"
    file.write_text(json.dumps(knight()))
    pdf = tmp_path / "wulfric.pdf"

    call_command("sheet", file, "--pdf", pdf, stdout=StringIO())

    assert "Wulfric" in text_of(pdf.read_bytes())
