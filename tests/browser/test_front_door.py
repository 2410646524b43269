"""The front page and a game's page, with no account."""

import pytest

from campaigns.setup.games import offered_game, offered_keys
from tests.pdfs import pages_of, text_of

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("dark", [False, True])
def test_a_visitor_goes_from_the_front_page_to_a_character_and_prints_it(seat, dark):
    me, theme = seat(dark=dark), "dark" if dark else "light"
    me.open("home")
    for picture in me.page.locator("picture img").all():
        picture.scroll_into_view_if_needed()
        source = picture.evaluate("async (image) => { await image.decode(); return image.currentSrc; }")
        assert ("-dark" in source) == dark
    me.check(f"front-{theme}")

    me.follow("Fifth edition")
    me.check(f"game-page-{theme}")
    me.page.evaluate("window.print = () => { window.printed = true; }; null")
    me.press("Print")

    assert me.page.evaluate("window.printed")
    assert me.page.context.cookies() == []


def test_without_scripts_a_visitor_rolls_another_and_sees_how_a_score_was_reached(seat):
    me = seat(script=False)
    me.open("game-page", "percentile")
    first = me.page.inner_text("#sheet")

    me.press("Roll another")
    me.page.wait_for_url("**/?roll=*")
    assert me.page.inner_text("#sheet") != first
    me.press("STR")

    me.sees("STR:", within=":popover-open")


def test_each_games_character_prints_on_one_page_with_its_credit(seat):
    me = seat(dark=True)
    for key in offered_keys():
        me.page.goto(f"/games/{key}/?roll=1")

        pdf = me.page.pdf(format="A4")

        assert len(pages_of(pdf)) == 1, key
        assert offered_game(key).credit.split()[-1] in text_of(pdf), key
        assert "Roll another" not in text_of(pdf)
