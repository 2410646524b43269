"""Printing sheets, with no campaign and no request."""

import json
import re
from io import BytesIO, StringIO
from random import Random

import pytest
from django.core.management import call_command
from PIL import Image
from pypdf import PdfReader

from rulesets.engine.replay import generate
from rulesets.engine.things import Thing
from rulesets.games import GAMES
from rulesets.printing import Printable, print_sheets
from tests.cases import knight
from tests.pdfs import pages_of, text_of

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def named(name, portrait=b"", game=GAMES["swift-swords"]):
    facts = game.facts()
    facts.name = name
    return Printable(game, game.sheet(facts, game.rulebook, []), portrait=portrait)


@every_game
def test_a_name_in_another_script_or_like_markup_is_printed_as_typed(game):
    names = ["Żaneta Ярослав Ἀχιλλεύς", "ليلى", "#pagebreak() =1+1 <script>"]

    printed = print_sheets([named(name, game=game) for name in names])

    text = text_of(printed.pdf)
    assert [name for name in names if name not in text] == []
    assert printed.notice == ""


@every_game
def test_a_long_sheet_loses_no_text(game):
    # The last letter keeps "Thing1" from being found in "Thing10".
    things = [f"Thing{number}x" for number in range(60)]
    words = [f"word{number}x" for number in range(1_200)]
    character = generate(game, game.rulebook, Random(1))
    character.facts.things += [Thing(thing) for thing in things]
    character.facts.backstory = " ".join(words)

    printed = print_sheets([Printable(game, character.sheet)], "letter")

    text = text_of(printed.pdf)
    lost = [word for word in things + words if word not in text]
    assert lost == []
    assert all(character.facts.name in page.extract_text() for page in pages_of(printed.pdf))


@every_game
def test_a_bare_sheet_has_its_two_sides_and_lines_to_write_on(game):
    bare_sheet = game.sheet(game.facts(), game.rulebook, [])

    printed = print_sheets([Printable(game, bare_sheet)])

    front, back = (page.extract_text() for page in pages_of(printed.pdf))
    assert "Unnamed character" in front
    assert "Gear" in back


def test_the_sheet_command_prints_a_character_file(tmp_path):
    file = tmp_path / "wulfric.json"
    file.write_text(json.dumps(knight()))
    pdf = tmp_path / "wulfric.pdf"

    call_command("sheet", file, "--pdf", pdf, stdout=StringIO())

    assert "Wulfric" in text_of(pdf.read_bytes())


def test_a_party_is_printed_in_order_with_the_mark_on_every_page():
    names = [f"Knight {number}" for number in range(3)]

    printed = print_sheets([named(name) for name in names], mark="Secret")

    pdf = PdfReader(BytesIO(printed.pdf))
    lines = [page.extract_text().splitlines() for page in pdf.pages]
    heads_and_feet = [(page[0], page[-1]) for page in lines]
    assert heads_and_feet == [("Secret", f"{name} · Swift Swords") for name in names for _side in range(2)]
    assert pdf.metadata.title == ", ".join(names)


def test_a_letter_that_no_font_has_is_said_to_be_missing_once_on_the_first_page():
    private_use_letter = "\U000f0000"

    printed = print_sheets([named("Wulfric"), named(private_use_letter)])

    assert "fonts-noto-core" in printed.notice
    assert "can print some of this text" in pages_of(printed.pdf)[0].extract_text()
    assert text_of(printed.pdf).count("No font") == 1


def test_each_sheet_has_its_own_portrait_at_full_size():
    portraits = [BytesIO(), BytesIO()]
    Image.new("RGB", (512, 384), "red").save(portraits[0], "JPEG")
    Image.new("RGB", (256, 512), "blue").save(portraits[1], "JPEG")

    printed = print_sheets([*(named("Wulfric", jpeg.getvalue()) for jpeg in portraits), named("Faceless")])

    sizes = [[found.image.size for found in page.images] for page in pages_of(printed.pdf)]
    assert sizes == [[(512, 384)], [], [(256, 512)], [], [], []]


def test_notes_that_fill_many_pages_carry_on_in_order():
    game = GAMES["swift-swords"]
    facts = game.facts()
    facts.notes = [f"Note{number}x" + " and so on" * 190 for number in range(10)]

    printed = print_sheets([Printable(game, game.sheet(facts, game.rulebook, []))])

    assert re.findall(r"Note(\d+)x", text_of(printed.pdf)) == [str(number) for number in range(10)]
