"""A player on a phone copies a character in from paper."""

import pytest
from playwright.sync_api import expect

from tests.rulesets.files.test_kettlewright import exported

pytestmark = pytest.mark.browser

SCORES = {"Strength": 8, "Dexterity": 14, "Constitution": 13, "Intelligence": 18, "Wisdom": 12, "Charisma": 10}


@pytest.mark.parametrize("game", ["fifth-edition"])
def test_the_page_follows_what_is_typed(me, campaign):
    me.open("party", campaign)
    me.press("Copy one in from paper")
    me.fill("Character’s name", "Ilse")
    for label, value in (SCORES | {"Level": 4}).items():
        me.fill(label, str(value), exact=True)
    choices = [("Class", "fighter"), ("Class", "wizard"), ("Subclass", "evoker"), ("Species", "orc")]
    for label, value in [*choices, ("Background", "sage")]:
        me.page.get_by_role("combobox", name=label, exact=True).select_option(value)
        me.wait_for_preview()
    expect(me.page.get_by_label("Int save")).to_be_checked()
    expect(me.page.get_by_label("Str save")).not_to_be_checked()
    me.page.get_by_label("History").first.uncheck()
    me.fill("Spells", "Fire Bolt\nMagic Missile", exact=True)
    me.fill("Hit point maximum", "19")
    me.page.get_by_label("Gear", exact=True).first.focus()
    me.wait_for_preview()
    expect(me.page.get_by_label("Spell DC")).to_have_attribute("placeholder", "14")
    expect(me.page.get_by_label("History")).not_to_be_checked()
    me.check("copy-fifth-edition")

    me.press("Continue")

    me.is_at("Submit")


@pytest.mark.parametrize("game", ["cairn"])
def test_a_file_from_kettlewright_fills_it(me, campaign):
    me.open("party", campaign)
    me.press("Copy one in from paper")
    me.unfold("Fill it in from Kettlewright")
    file = {"name": "bryn.json", "mimeType": "application/json", "buffer": exported()}
    me.page.get_by_label("Its exported file").set_input_files(file)

    me.press("Read the file")

    expect(me.page.get_by_label("Max STR")).to_have_value("11")
    me.check("copy-cairn")
