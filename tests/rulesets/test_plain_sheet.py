"""The sheet of a game that has no template of its own."""

from types import SimpleNamespace

import pytest
from django.template.loader import render_to_string
from selectolax.lexbor import LexborHTMLParser

from rulesets.engine.figures import Figure, Term
from rulesets.engine.layout import Section
from rulesets.engine.sheet import Sheet, figure_line, list_line, text_line


def drawn(*lines, layout=()):
    game = SimpleNamespace(title="Tiny", layout=layout)
    sheet = Sheet((text_line("name", "Name", "Wat", "name"), *lines))
    return LexborHTMLParser(render_to_string("sheets/plain.html", {"game": game, "sheet": sheet}))


def texts(page, selector):
    return [" ".join(element.text(separator=" ").split()) for element in page.css(selector)]


# Each is part of a name that every sheet reserves: name, fate, notes, story and exceptions.
@pytest.mark.parametrize("part", ["note", "exception", "tory", "fat", "a"])
def test_a_part_shows_whatever_its_name_is_a_piece_of(part):
    page = drawn(text_line("motto", "Motto", "Onward", part))
    assert texts(page, "dd") == ["Onward"]


@pytest.mark.parametrize("part", ["items", "keys", "values"])
def test_a_part_may_be_named_like_a_method_of_a_dict(part):
    page = drawn(text_line("motto", "Motto", "Onward", part), text_line("trade", "Trade", "Smith", "origins"))
    assert texts(page, "dd") == ["Onward", "Smith"]


def test_headings_and_their_order_come_from_the_layout():
    might = text_line("might", "Might", "9", "stats")
    trade = text_line("trade", "Trade", "Smith", "bg")

    page = drawn(might, trade, layout=[Section("Background", "bg"), Section("Scores", "stats", "shields")])

    assert texts(page, "h3") == ["Background", "Scores"]
    assert texts(page, "dl.shields dt") == ["Might"]


def test_a_part_that_the_layout_leaves_out_is_headed_in_words():
    page = drawn(text_line("poison", "Poison", "12", "saving_throws"))
    assert texts(page, "h3") == ["Saving throws"]


def test_a_section_with_no_lines_has_no_heading():
    page = drawn(text_line("might", "Might", "9", "stats"), layout=[Section("Scores", "stats"), Section("Kit", "kit")])
    assert texts(page, "h3") == ["Scores"]


def test_the_reserved_parts_show_once():
    notes = list_line("notes", "Notes", ["Owes the miller"], "notes")
    story = text_line("backstory", "Backstory", "Born at sea", "story")

    page = drawn(notes, story)

    assert texts(page, "h3") == ["Notes", "Story"]
    assert page.text().count("Wat") == 1


def test_a_list_shows_an_item_a_row_as_text():
    gear = list_line("gear", "Gear", ["Rope", "<b>Lamp</b>"], "kit")
    page = drawn(gear, layout=[Section("Kit", "kit", "items")])
    assert texts(page, "ul.items li") == ["Rope", "<b>Lamp</b>"]


def test_a_figure_opens_its_explanation():
    might = Figure((Term("Rolled", 7), Term("Smith", 2)))

    page = drawn(figure_line("might", "Might", might, "stats"))

    assert texts(page, "button.explain") == ["Might"]
    assert texts(page, "#why-might td:first-child") == ["Rolled", "Smith"]
