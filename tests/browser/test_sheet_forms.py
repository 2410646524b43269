"""Building a sheet by forms in the browser."""

import pytest
from playwright.sync_api import expect

from campaigns.models import Campaign
from tests.factories import approve, build, values

pytestmark = pytest.mark.browser


def add(seat, kind, name, **fields):
    seat.page.get_by_role("link", name=f"Add: {kind}").click()
    seat.page.locator("#id_label").fill(name)
    for field, text in fields.items():
        seat.page.locator(f"#id_{field}").fill(text)


def tick(seat, *labels):
    for label in labels:
        seat.page.get_by_label(label, exact=True).last.check()


def test_a_gm_builds_a_sheet_from_nothing_and_plays_it(the_gm, gm):
    page = the_gm.page
    the_gm.open("new-campaign")
    the_gm.fill("Campaign name", "Harbour Lights")
    tick(the_gm, "Make your own sheet")
    the_gm.check("forms-gallery")
    the_gm.press("Create campaign")
    the_gm.check("forms-empty")

    add(the_gm, "Score", "Strength\nWits\nNerve")
    tick(the_gm, "It is rolled")
    the_gm.fill("Dice", "3d6")
    the_gm.sees("Nerve", within="#sheet")
    the_gm.check("forms-score")
    the_gm.press("Add it")
    page.get_by_role("link", name="Add to Skills").click()
    page.locator("#id_label").fill("Climb 20\nSneak 35\nFirst aid 30\nSail 10")
    the_gm.press("Add it")
    add(the_gm, "Sum", "Defence", divided_by="2")
    tick(the_gm, "Strength", "Wits")
    the_gm.check("forms-sum")
    the_gm.press("Add it")
    add(the_gm, "Tracker", "Health")
    page.locator("#id_most_from").select_option(label="Strength")
    the_gm.check("forms-tracker")
    the_gm.press("Add it")
    for kind, name, fields in (("Boxes", "Wounds", {"most": "4"}), ("Text", "Motto", {}), ("List", "Contacts", {})):
        add(the_gm, kind, name, **fields)
        the_gm.press("Add it")
    add(the_gm, "Roll", "check", dice="d100")
    page.get_by_label("All of these").nth(1).check()
    tick(the_gm, "What the dice must be at or under")
    the_gm.check("forms-roll")
    the_gm.press("Add it")

    the_gm.press("Move Nerve up")
    expect(page.locator("#outline li a").nth(1)).to_have_text("Nerve")
    expect(page.get_by_role("button", name="Move Nerve up")).to_be_focused()
    the_gm.unfold("Play it")
    the_gm.press("Sneak check")
    the_gm.sees("against", within="#trial-log")
    the_gm.check("forms-outline")
    the_gm.press("Preview and save")
    the_gm.check("forms-preview")
    the_gm.press("Save these rules")
    the_gm.check("forms-saved")

    character = approve(build(Campaign.objects.get(name="Harbour Lights"), gm.user))
    the_gm.open("character", character)
    the_gm.check("forms-played")
    assert values(character)["health"] == values(character)["strength"]


def test_house_additions_are_made_on_a_phone_without_scripts(seat, gm, campaign):
    phone = seat(gm.user, script=False)
    phone.open("additions", campaign)
    add(phone, "Score", "Luck 6\nFame 2")
    phone.press("Add it")
    phone.press("Move Fame up")
    phone.sees("Luck", within="#sheet")
    phone.look("additions")
    add(phone, "Roll", "Luck test", dice="d20")
    tick(phone, "Luck")
    phone.look("additions-roll")
    phone.press("Add it")
    phone.press("Preview and save")
    phone.press("Save these rules")

    phone.sees("Luck test: a roll of d20, plus Luck")
