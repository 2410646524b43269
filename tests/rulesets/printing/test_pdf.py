"""Printing sheets, with no campaign and no request."""

import json
import re
from io import BytesIO, StringIO
from random import Random

import pytest
from django.core.management import call_command
from PIL import Image
from pypdf import PdfReader

from rulesets.engine.facts import Possession
from rulesets.engine.replay import generate
from rulesets.games import GAMES
from rulesets.printing import Printable, print_sheets, with_small_portrait
from rulesets.printing.scripts import missing_scripts_notice
from tests.cases import knight, replayed
from tests.pdfs import pages_of, text_of

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def test_a_name_that_no_font_has_is_said_to_be_missing():
    private_use_letter = "\U000f0000"
    character = replayed(knight(name=private_use_letter))

    printed = print_sheets([Printable(character.game, character.sheet)])

    assert "can print some of this text" in printed.notice


@pytest.mark.parametrize(
    ("name", "script", "font"),
    [
        ("박지민", "Korean (Hangul)", "Noto Sans CJK (on Debian or Ubuntu: fonts-noto-cjk)"),
        ("अर्जुन", "Devanagari (Hindi)", "Noto Sans Devanagari (on Debian or Ubuntu: fonts-noto-core)"),
        ("สมชาย", "Thai", "Noto Sans Thai"),
        ("דָּוִד", "Hebrew", "Noto Sans Hebrew"),
    ],
)
def test_the_notice_names_a_missing_script_and_its_font(name, script, font):
    notice = missing_scripts_notice([f"Sir {name} of Köln"], can_print=lambda text: max(text) < "\u0100")

    assert f"can print {script}, so boxes" in notice
    assert f"install {font}" in notice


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
    assert all(character.facts.name in page.extract_text() for page in pages_of(printed.pdf))


@every_game
def test_a_bare_sheet_has_its_two_sides_and_lines_to_write_on(game):
    bare_sheet = game.sheet(game.facts(), game.rulebook, [])

    printed = print_sheets([Printable(game, bare_sheet)])

    front, back = (page.extract_text() for page in pages_of(printed.pdf))
    assert "Unnamed character" in front
    assert "Gear" in back


def test_the_sheet_command_prints_a_character_file(db, tmp_path):
    file = tmp_path / "wulfric.json"
    file.write_text(json.dumps(knight()))
    pdf = tmp_path / "wulfric.pdf"

    call_command("sheet", file, "--pdf", pdf, stdout=StringIO())

    assert "Wulfric" in text_of(pdf.read_bytes())


def named(name, portrait=b""):
    game = GAMES["swift-swords"]
    facts = game.facts()
    facts.name = name
    return Printable(game, game.sheet(facts, game.rulebook, []), portrait=portrait)


def test_a_large_party_is_printed_in_order_with_the_mark_on_every_page():
    names = [f"Knight {number}" for number in range(20)]

    printed = print_sheets([named(name) for name in names], mark="Secret")

    pdf = PdfReader(BytesIO(printed.pdf))
    lines = [page.extract_text().splitlines() for page in pdf.pages]
    heads_and_feet = [(page[0], page[-1]) for page in lines]
    assert heads_and_feet == [("Secret", f"{name} · Swift Swords") for name in names for _side in range(2)]
    assert pdf.metadata.title == ", ".join(names)


def test_progress_counts_up_to_the_number_of_sheets():
    counts = []

    print_sheets([named("Wulfric")] * 20, on_progress=counts.append)

    assert len(counts) > 1
    assert counts == sorted(counts)
    assert counts[-1] == 20


def test_the_notice_of_a_late_sheet_stands_once_on_the_first_page():
    private_use_letter = "\U000f0000"

    printed = print_sheets([named("Wulfric")] * 19 + [named(private_use_letter)])

    assert "can print some of this text" in pages_of(printed.pdf)[0].extract_text()
    assert text_of(printed.pdf).count("No font") == 1


def test_a_large_party_keeps_every_portrait():
    jpeg = BytesIO()
    Image.new("RGB", (512, 512), "red").save(jpeg, "JPEG")

    printed = print_sheets([named("Wulfric", jpeg.getvalue())] * 20)

    assert [len(page.images) for page in pages_of(printed.pdf)] == [1, 0] * 20


def test_very_long_notes_carry_on_in_order():
    game = GAMES["swift-swords"]
    facts = game.facts()
    facts.notes = [f"Note{number}x" + " and so on" * 190 for number in range(60)]
    counts = []

    printed = print_sheets([Printable(game, game.sheet(facts, game.rulebook, []))], on_progress=counts.append)

    text = text_of(printed.pdf)
    assert re.findall(r"Note(\d+)x", text) == [str(number) for number in range(60)]
    assert "Continued" in text
    assert counts[-1] == 1


def test_a_small_portrait_has_the_shape_of_its_frame():
    jpeg = BytesIO()
    Image.new("RGB", (512, 384), "red").save(jpeg, "JPEG")

    printable = with_small_portrait(named("Wulfric", jpeg.getvalue()))

    assert Image.open(BytesIO(printable.portrait)).size == (189, 219)
