"""A game file's lists, marks, offers and party's sheet on a phone, and its trial character in the editor."""

import pytest
from playwright.sync_api import expect

from tests.characters.play.test_lists_and_offers import ada

from .editing import Editor

__all__ = ["ada"]

pytestmark = pytest.mark.browser


def in_the_drawer(seat, name):
    seat.tap_on(seat.page.locator("#drawer").get_by_role("button", name=name).first)


@pytest.mark.parametrize("game", ["cinder-road"])
def test_a_night_on_the_road(me, the_gm, ada, campaign, dice):
    me.open("character", ada)
    dice += [2, 5, 8]
    with me.taking_taps(at_most=3):
        me.tap("Roll Guile")
        me.sees("The road wins", within="#latest")
        me.check("an-offer")
        me.tap("Call on a truth")
        me.tap("Early")
        me.sees("at a cost", within="#latest")

    me.tap("Press on")
    me.sees("Progress +8", within="#latest")
    me.page.locator("#list-oaths").scroll_into_view_if_needed()
    me.check("lists")
    me.follow("The sea")
    me.sees("Crushing", within="#drawer")
    me.check("an-entry")
    me.page.keyboard.press("Escape")

    me.tap("Roll Look for water")
    me.sees("By night?", within="#drawer")
    me.check("a-roll-that-asks")
    me.pick("Grit")
    in_the_drawer(me, "Roll the dice")
    me.sees("Look for water", within="#latest")

    me.tab("Party")
    me.follow("Add to Signs")
    me.field("Name").fill("Smoke to the east")
    me.look("adding-an-entry")
    in_the_drawer(me, "Add it")
    me.tap("Gain 1 The storm")
    me.sees("Smoke to the east", within="#list-signs")
    me.check("the-partys-sheet")
    the_gm.open("screen", campaign)
    the_gm.sees("Pursuit")
    the_gm.check("the-partys-sheet-at-the-table")


@pytest.mark.parametrize("game", ["salt-marsh"])
def test_a_skill_is_rolled_and_a_thing_worn_down(me, ada, dice):
    me.open("character", ada)
    dice += [12]
    me.tap("Craft: Boats")
    expect(me.page.get_by_role("button", name="Tried: Boats")).to_have_attribute("aria-pressed", "true")
    me.check("skills")

    with me.taking_taps(at_most=3):
        me.tab("Gear")
        me.tap_on(me.page.get_by_role("link", name="Torch").first)
        me.sees("Wear", within="#drawer")
        me.check("a-marked-thing")
        in_the_drawer(me, "Wear it down")
        me.sees("Wear 1 of 3", within="#gear")
    me.check("places")


@pytest.mark.parametrize("game", ["cinder-road"])
def test_the_trial_character_is_played_and_nothing_is_stored(the_gm, campaign):
    the_gm.open("edit-game", campaign)
    the_gm.sees("3 examples passed", within="#trial")
    the_gm.unfold("Play it")
    the_gm.press("Look for water")
    the_gm.pick("Guile")
    the_gm.press("Go on")
    the_gm.sees("Look for water:", within="#trial-log")
    the_gm.press("Drink")
    the_gm.sees("Water −1", within="#trial-log")
    the_gm.check("the-trial-in-play")

    editor = Editor(the_gm)
    editor.paste(editor.text.replace("days_left: 0", "days_left: 1"))
    the_gm.sees("days_left should be 1, and is 0", within="#failed")
    assert (campaign.entries.count(), campaign.characters.count()) == (0, 0)
