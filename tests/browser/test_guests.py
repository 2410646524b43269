"""A one-shot, from the GM's code to a guest's first roll."""

import pytest

pytestmark = pytest.mark.browser


@pytest.fixture
def game():
    return "cairn"


def test_a_guest_rolls_in_three_taps(campaign, the_gm, seat):
    the_gm.open("guests", campaign)
    the_gm.press("Make them")
    the_gm.sees("Free", within="#ready-made")
    the_gm.check("guests")
    guest = seat()
    guest.page.goto(the_gm.page.locator("#link").input_value())
    guest.check("sit-down")

    with guest.taking_taps(at_most=3):
        guest.page.keyboard.type("Pat")
        guest.tap_on(guest.page.get_by_role("button", name="Play").first)
        guest.check("a-guests-sheet")
        guest.tap_on(guest.page.get_by_role("button", name="STR").first)

    guest.sees("STR save", within="body")
    guest.check("a-guests-first-roll")
    the_gm.sees("Pat", within="#seated")
