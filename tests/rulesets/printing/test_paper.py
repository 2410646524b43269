"""What each game's printed sheet holds, and how much paper it takes."""

import re
from dataclasses import replace
from random import Random

import pytest

from rulesets.engine.replay import generate, generate_suited
from rulesets.engine.sheet import Audience
from rulesets.engine.things import Thing
from rulesets.games import GAMES
from rulesets.printing import Printable, print_blank, print_sheets, print_summary
from rulesets.printing.pages import pages
from tests.pdfs import pages_of, text_of

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))

# Such as `great_sword`, `skill.bow` or `SIZ`.
RAW_KEY = r"\b[a-z]+[_.][a-z_]+\b|\b(?:SIZ|STR|DEX|CON|INT|APP)\b|\bNone\b|\bTrue\b"


def usual(game, seed=0):
    character = generate_suited(game, game.rulebook, Random(seed))
    return Printable(game, character.sheet, "The Danelaw · played by anna")


def veteran(game):
    character = generate_suited(game, game.rulebook, Random(1))
    character.facts.things += [Thing(f"Trophy of the year {year}") for year in range(10)]
    character.facts.notes = ["Owes the ferryman a favour, and means to pay it before the thaw."] * 5
    character.facts.backstory = "She left home in a hard winter and has not been back since. " * 12
    return Printable(game, character.sheet)


def rows_of(printable):
    return {row.label: row for page in pages(printable) for panel in page.panels for row in panel.rows}


@every_game
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_new_characters_and_a_veteran_each_take_the_two_sides_of_one_sheet(game, paper):
    party = [usual(game, seed=2), usual(game, seed=3), veteran(game)]

    printed = print_sheets(party, paper)

    texts = [page.extract_text() for page in pages_of(printed.pdf)]
    assert len(texts) == 2 * len(party)
    assert all(party[place // 2].name in text for place, text in enumerate(texts))


@every_game
@pytest.mark.parametrize("designed", [True, False], ids=["its own design", "the default"])
def test_every_line_of_the_page_is_on_paper_and_no_raw_key_is(game, designed):
    game = game if designed else replace(game, paper=None)
    for seed in range(15):
        sheet = generate(game, game.rulebook, Random(seed)).sheet
        printed = " ".join(text for page in pages(Printable(game, sheet)) for text in page.texts)

        with_boxes = {boxes.key for boxes in game.play.boxes(sheet, game.rulebook)}
        lines = [line for line in sheet.lines if line.part not in ("", "name", "ranks") and line.key not in with_boxes]
        texts = [
            text for line in lines for text in (line.text.split(", ") if isinstance(line.value, list) else [line.text])
        ]
        assert [text for text in texts if text not in printed] == []
        assert not (designed and re.search(RAW_KEY, printed))


def test_a_tracker_has_a_box_for_each_point_and_says_what_is_left():
    game = GAMES["crowns-of-blood"]
    character = generate_suited(game, game.rulebook, Random(0))
    character.facts.add("current_hit_points", "A fall", -5)
    full = character.sheet.values["hit_points"]

    (row,) = [
        row
        for page in pages(Printable(game, character.sheet))
        for panel in page.panels
        for row in panel.rows
        if row.boxes
    ]

    assert (row.label, row.boxes, row.aside) == ("Hit points", full, f"now {full - 5}")


def test_wounds_and_spell_slots_are_boxes():
    game = GAMES["majestic-realms"]
    priest = generate_suited(game, game.rulebook, Random(0), "priest")

    rows = rows_of(Printable(game, priest.sheet))

    assert rows["Scratch"].boxes == 3
    assert rows["Divine, level 1"].slots == priest.facts.memorised("divine", 1)


def test_a_tracker_that_is_secret_from_its_player_is_not_on_their_sheet():
    game = GAMES["fantasy-wargaming"]
    sheet = generate(game, game.configured({"secret_piety": True}), Random(0)).sheet

    assert rows_of(Printable(game, sheet))["Piety"].running
    assert "Piety" not in rows_of(Printable(game, sheet.seen_by(Audience.OWNER)))


@pytest.mark.parametrize(
    ("key", "labels"),
    [
        ("fantasy-wargaming", ["Physique", "Swimming", "Mana", "Purse"]),
        ("lost-songs", ["Wyrd", "Health", "Bloodline"]),
        ("crowns-of-blood", ["Appearance", "Valorous", "Morning star", "Glory"]),
        ("swift-swords", ["Presence", "Good Luck", "On the belt"]),
        ("majestic-realms", ["Fortitude", "Very hurt", "Lockpicking"]),
    ],
)
def test_a_blank_sheet_has_the_labels_and_no_values(key, labels):
    game = GAMES[key]

    pdf = print_blank(game, game.rulebook, "letter").pdf

    text = text_of(pdf)
    assert len(pages_of(pdf)) == 2
    assert [label for label in labels if label not in text] == []
    assert not re.search(r"\d(?! to rolls)", text)


@every_game
def test_the_summary_of_eight_is_one_page_with_each_ones_card(game):
    party = [usual(game, seed) for seed in range(8)]

    pdf = print_summary(party, "The Danelaw", "letter").pdf

    text = text_of(pdf)
    assert len(pages_of(pdf)) == 1
    assert all(printable.name in text for printable in party)
    assert all(line.label in text for line in party[0].sheet.only(game.card).lines)


@every_game
def test_the_default_design_fits_each_game_on_one_sheet(game):
    undesigned = replace(game, paper=None)

    printed = print_sheets([usual(undesigned, seed=1), veteran(undesigned)], "letter")

    assert len(pages_of(printed.pdf)) == 4


def test_a_game_with_no_design_and_no_layout_still_gets_both_sides():
    game = replace(GAMES["crowns-of-blood"], paper=None, layout=(), card=())

    assert len(pages_of(print_sheets([usual(game)]).pdf)) == 2
    assert "Valorous" in text_of(print_blank(game, game.rulebook).pdf)
    assert usual(game).name in text_of(print_summary([usual(game)], "Ours").pdf)
