"""The journal at the table."""

import io
from datetime import timedelta

import pytest
from django.utils import timezone
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from campaigns.setup.writes import save_details
from tests.cases import thief
from tests.characters.journal.helpers import editor, write, zipped
from tests.factories import approve, build

from .seat import Seat

pytestmark = pytest.mark.browser


def a_map():
    picture = Image.new("RGB", (3_000, 2_000), "wheat")
    pen = ImageDraw.Draw(picture)
    pen.line([(0, 1_600), (1_200, 900), (3_000, 700)], "steelblue", 90)
    pen.text((1_250, 1_000), "The ford", "black", font_size=40)
    content = io.BytesIO()
    picture.save(content, "PNG")
    return {"name": "ambush-here.png", "mimeType": "image/png", "buffer": content.getvalue()}


def test_a_gm_goes_from_prep_to_recap(campaign, veteran, gm, fellow, the_gm, me, seat, dice):
    approve(build(campaign, fellow.user, thief()))
    at = timezone.now() + timedelta(hours=1)
    save_details(campaign, gm.user, {"game_night": f"{at:%F}", "game_time": f"{at:%R}", "repeats": "weekly"})
    absent = seat(fellow.user)
    absent.open("home")
    with absent.taking_taps(at_most=1):
        absent.tap("No")
    absent.sees("Not coming: fellow")
    absent.check("home-with-a-night")
    the_gm.open("schedule", campaign)
    the_gm.check("schedule")

    the_gm.open("journal", campaign)
    the_gm.press("New page")
    the_gm.fill("Title", "The ford")
    the_gm.field("Text").press_sequentially("## Ambush\nIf they search the bank, roll 2d6. [[Wul")
    expect(the_gm.page.get_by_role("option").first).to_have_text("Wulfric")
    the_gm.page.keyboard.press("Enter")
    the_gm.page.keyboard.type(" was sold out by [[The Reeve")
    the_gm.page.get_by_role("option", name="New person: The Reeve").wait_for()
    the_gm.check("journal-editor")
    the_gm.page.get_by_role("option", name="New person: The Reeve").click()
    the_gm.press("Save")
    the_gm.sees("Wulfric was sold out by The Reeve")
    the_gm.press("Pictures")
    the_gm.page.get_by_label("Add pictures").set_input_files(a_map())
    the_gm.press("Upload")
    the_gm.press("Pin for tonight")
    the_gm.check("journal-page")
    the_gm.press("Pictures")
    the_gm.check("journal-pictures")

    me.open("character", veteran)
    the_gm.open("screen", campaign)
    the_gm.check("table-before-the-night")
    the_gm.press("Open game night 1")
    expect(the_gm.page.locator("#opening")).to_have_count(0)
    dice += [3, 4]
    the_gm.press("2d6")
    the_gm.sees("Rolled 7", within="#latest")
    with the_gm.taking_taps(at_most=2):
        the_gm.tap("Add a person")
        the_gm.field("Name").wait_for()
        the_gm.page.keyboard.type("Odo")
        the_gm.page.keyboard.press("Tab")
        the_gm.page.keyboard.type("The innkeeper at the Swan.")
        the_gm.check("journal-quick")
        the_gm.tap_on(the_gm.page.locator("#drawer").get_by_role("button", name="Add"))
    the_gm.settle()

    the_gm.press("Show a picture of The ford")
    the_gm.fill("Call it", "A map of the ford")
    the_gm.check("journal-show")
    the_gm.press("Show everyone")
    zoomed = me.page.locator("img.pswp__img:not(.pswp__img--placeholder)")
    expect(zoomed).to_have_attribute("alt", "A map of the ford")
    me.look("handout-on-a-phone")
    me.page.get_by_role("button", name="Zoom").click()
    me.page.wait_for_function("image => image.getBoundingClientRect().width > 1000", arg=zoomed.element_handle())
    me.page.locator(".pswp").get_by_role("button", name="Close").click()
    me.sees("A map of the ford", within="#drawer")
    expect(me.page.locator("[data-showing]")).to_have_count(0)

    the_gm.press("Recap night 1")
    the_gm.press("Write the recap")
    the_gm.has_entered("Recap", "- **There:** [[Wulfric]]\n- **Met:** [[Odo]]\n- **Shown:** [[A map of the ford]]")
    the_gm.fill("Title", "Sold out at the ford")
    the_gm.press("Save")
    the_gm.check("journal-night")

    absent.open("home")
    absent.follow("Sold out at the ford")
    absent.sees("Met: Odo")


def test_a_player_finds_the_innkeeper_in_three_taps(campaign, veteran, gm, me):
    write(gm, campaign, "Odo", "Fat and kind.\n\nThe innkeeper at [[The Swan]].", kind="person")
    for number in range(10):
        write(gm, campaign, f"Guard {number}", "One of the Reeve’s men.", kind="person")
    me.open("character", veteran)

    with me.taking_taps(at_most=3):
        me.tab("Journal")
        me.sees("Guard 9", within="#journal")
        me.check("journal-tab")
        me.type_in(".pane [name=q]", "innkeep")
        me.sees("The innkeeper at The Swan.", within=".found")
        me.check("journal-search")
        me.tap_on(me.page.locator(".found").get_by_role("link", name="Odo"))

    me.sees("Fat and kind.", within="#drawer")
    me.check("journal-drawer")
    me.page.locator("#drawer").get_by_role("link", name="The Swan").click()
    me.sees("Mentioned in".upper(), within="#drawer")


def test_a_draft_that_comes_back_after_anothers_edit_loses_neither(campaign, gm, me):
    odo = write(gm, campaign, "Odo", "A cook.")
    me.open("edit-page", campaign, odo)
    me.field("Text").fill("A cook.\nHe owes me.")
    editor(gm, odo).press("Save", {"q.text": "An innkeeper."})
    me.page.on("dialog", lambda dialog: dialog.accept())

    me.reload()
    me.press("Save")

    me.sees("An innkeeper.\nHe owes me.")
    me.follow("Earlier versions")
    me.check("journal-history")


def test_a_gm_uploads_a_folder_and_filters_the_log(campaign, the_gm):
    vault = zipped({"People/Odo.md": "Of [[York]].", "rules.pdf": ""})
    the_gm.open("journal-files", campaign)
    the_gm.check("journal-files")
    the_gm.page.get_by_label("A zip file").set_input_files(
        {"name": "v.zip", "mimeType": "application/zip", "buffer": vault}
    )
    the_gm.press("Preview")
    the_gm.check("journal-upload")
    the_gm.press("Add it")
    the_gm.sees("Added 2 new pages.")
    the_gm.check("journal")

    the_gm.open("log", campaign)
    the_gm.fill("A line for the log", "Snow falls.")
    the_gm.press("Write")
    the_gm.unfold("Filter")
    the_gm.page.get_by_label("Kind").select_option("lines")
    the_gm.press("Show these")
    the_gm.sees("Snow falls.")
    the_gm.check("log-filtered")


def test_saving_with_no_connection_leaves_the_text_on_the_page(
    campaign, player, browser, live_server, transactional_db
):
    me = Seat(browser, live_server.url.replace("localhost", "table.localhost"))
    me.log_in(player.user)
    me.open("new-page", campaign)
    me.fill("Title", "Odo")
    me.page.context.set_offline(True)

    me.press("Save")
    me.sees("What you typed is still here.")
    me.page.context.set_offline(False)
    me.press("Save")

    me.sees("Nothing is written here yet.")
    me.page.context.close()
