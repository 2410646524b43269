"""A game file's design for its printed sheet."""

from rulesets.printing.pages import Printable, pages

from .tiny import faults_in, game_of, made, text_of

GAME = """
scores: {wit: {label: Wits, start: 2}}
trackers: {stress: {label: Stress, most: 4}, owed: {label: Owed}}
lists: {vows: Vows}
sheet: [{title: Mind, lines: [wit, stress, owed]}, {title: Vows, style: items, lines: vows}]
paper: {front: [{left: [{section: Mind, tracked: stress}], right: [{section: Vows, spare: 3, boxes: 10}]}]}
"""


def test_panels_stand_where_the_file_puts_them_and_a_tracker_only_where_it_is_tracked():
    character = made(game_of(GAME))

    front, _ = pages(Printable(character.game, character.sheet))

    [[[mind], [vows]]] = front.bands
    assert [(row.label, row.text, row.aside, row.boxes) for row in mind.rows] == [
        ("Stress", "", "", 4),
        ("Wits", "2", "", 0),
    ]
    assert (vows.title, vows.spare, vows.boxes) == ("Vows", 3, 10)


def test_a_section_that_the_sheet_lacks_is_a_fault():
    assert "no section 'Vow'" in faults_in(text_of(GAME.replace("section: Vows", "section: Vow")))
