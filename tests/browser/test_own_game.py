"""Writing a game in the browser, and playing it."""

import pytest
from playwright.sync_api import expect

from campaigns.models import GameDraft
from tests.factories import act, approve, build, values
from tests.rulesets.gamefiles.tiny import BARROW

from .editing import Editor

pytestmark = pytest.mark.browser


def test_a_gm_uploads_a_game_mends_a_slip_and_saves(the_gm):
    page = the_gm.page
    the_gm.open("new-campaign")
    the_gm.fill("Campaign name", "Under the hill")
    the_gm.unfold("Your own game")
    the_gm.pick("Upload a game file")
    page.get_by_label("Game file", exact=True).set_input_files(
        {"name": "barrow.yaml", "mimeType": "text/plain", "buffer": BARROW.encode()}
    )
    the_gm.check("own-game-new")
    the_gm.press("Create campaign")
    the_gm.check("own-game-rules")
    the_gm.press("Edit the game")
    the_gm.check("own-game-editor")

    Editor(the_gm).paste(BARROW.replace("from: weapons", "from: wepons"))
    the_gm.sees("Line 24: there is no table 'wepons'")
    expect(page.locator(".cm-lintRange-error")).to_have_text("wepons")
    the_gm.follow("Line 24")
    assert "wepons" in page.evaluate("getSelection().toString()")
    the_gm.check("own-game-fault")

    Editor(the_gm).paste(BARROW.replace("Strength,", "Might,"))
    page.reload()
    page.wait_for_function("fetch(location).then((answer) => answer.text()).then((text) => text.includes('Might'))")
    page.reload()
    the_gm.sees("Might", within="#sheet")
    the_gm.press("Try another")
    the_gm.press("Preview and save")
    the_gm.check("own-game-preview")
    the_gm.press("Save these rules")
    assert not GameDraft.objects.exists()

    the_gm.open("guide", "your-own-game")
    the_gm.check("guide")


# The line that is tapped, what the log then says, and an advance.
PLAY = {
    "underbough": ("Brawn", "Brawn save, with advantage", "Come back from a new depth"),
    "long-haul": ("Repair", "Repair:", "Train a skill"),
    "night-post": ("Swift", "Swift, with advantage", "Raise a stat"),
}


@pytest.mark.parametrize("game", PLAY)
def test_a_starter_is_played_on_a_phone(me, game, campaign, gm, player):
    line, logged, advance = PLAY[game]
    character = approve(build(campaign, player.user))
    for tracker in campaign.game.play.awards:
        act(gm, character, "track", tracker=tracker, way="gain", amount=5, why="")
    before = values(character)
    me.open("character", character)

    if campaign.game.play.rolls.has_edges:
        me.page.locator("#modifier").select_option("advantage")
    me.press(f"Roll {line}")
    me.sees(logged, within="body")
    me.check(f"{game}-live")
    me.press("More")
    me.follow(advance)
    me.page.locator("label.option:has(:enabled)").first.click()
    me.wait_for_preview()
    me.check(f"{game}-advance")
    me.page.locator("#drawer #go").click()

    me.sees(advance, within="#latest")
    raised = [key for key in campaign.game.public_form["scores"] if values(character)[key] > before[key]]
    assert raised


@pytest.mark.parametrize("game", ["night-post"])
def test_what_is_typed_in_the_editor_with_no_connection_is_sent_later(the_gm, campaign):
    the_gm.open("edit-game", campaign)
    the_gm.page.context.set_offline(True)
    Editor(the_gm).paste(campaign.rules.definition.replace("label: Swift", "label: Fleet"))
    the_gm.sees("cannot be reached", within="#trouble")

    the_gm.page.context.set_offline(False)

    the_gm.sees("Fleet", within="#sheet")
    assert "Fleet" in GameDraft.objects.get().text
    the_gm.take_errors()
