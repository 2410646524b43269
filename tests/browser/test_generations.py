"""The family tree, a year and an heir, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.characters.family.helpers import knight, leave

pytestmark = pytest.mark.browser


@pytest.fixture
def game():
    return "crowns-of-blood"


def test_a_player_adds_a_son_sees_a_year_out_and_plays_him(campaign, player, me, the_gm, dice):
    aldric = knight(campaign, player, "Aldric")
    the_gm.open("year", campaign)
    the_gm.fill("The year", "280")
    the_gm.press("Set the year")
    me.open("family", campaign)
    with me.taking_taps(at_most=2):
        me.tap("Add a child")
        expect(me.field("Name")).to_be_focused()
        me.page.keyboard.type("Wat")
        me.fill("Born in", "265")
        me.check("add-a-child")
        me.page.locator("#drawer").get_by_role("button", name="Add").click()
    me.sees("Child Wat")
    me.check("around-one-person")

    me.open("character", aldric)
    the_gm.press("Open its turning")
    me.sees("Seek a match", within="#moves")
    me.check("the-year-on-a-sheet")
    me.page.locator("#moves li", has_text="Seek a match").get_by_role("button").click()
    me.pick("A wife")
    dice.append(12)
    me.press("Roll the dice")
    me.sees("A match between equals")
    me.check("the-year")
    the_gm.sees("A match between equals")
    the_gm.page.once("dialog", lambda dialog: dialog.accept())
    the_gm.press("Close the year")
    me.sees("Of age this year: Wat.")

    leave(player, aldric)
    me.open("character", aldric)
    me.press("Play their heir")
    me.check("heirs")
    me.press("Play Wat")
    me.sees("from Aldric")
    me.check("an-heirs-first-step")
    for view in ("whole-tree", "chronicle"):
        me.open(view, campaign)
        me.check(view)
