"""What has been entered but not saved in play, and at the GM's desk."""

import pytest
from playwright.sync_api import expect

from rulesets.games import GAMES
from tests.factories import approve, build, submit

pytestmark = pytest.mark.browser

RANK_LIMIT = "Highest starting Social Class"


def choose_fact(me, label):
    me.page.get_by_label("What to change").select_option(label=label)
    me.wait_for_preview()


def cell(me, row):
    return me.page.locator(f"[name=form-{row}-label]")


def edit_the_bogeys(me, campaign):
    me.open("house-rules", campaign)
    me.press("Edit “Bogey")


def rename_a_row_elsewhere(gm, path, row, label):
    preview = gm.open(path).press("Preview changes", {f"form-{row}-label": label})
    preview.press("Save these rules")


def path_of(me):
    return me.page.url.removeprefix(me.url)


@pytest.mark.parametrize("game", GAMES)
def test_an_adjustment_keeps_what_was_typed_for_each_choice_and_survives_a_reload(the_gm, campaign, player):
    character = approve(build(campaign, player.user))
    name = the_gm.page.locator("[name='q.name']")
    description = the_gm.page.locator("[name='q.description']")
    the_gm.open("act", character, "adjust")
    choose_fact(the_gm, "Name")
    name.fill("Osbert")
    the_gm.fill("Why", "A new life")
    choose_fact(the_gm, "Description")
    description.fill("Tall")

    the_gm.reload()
    expect(description).to_have_value("Tall")
    choose_fact(the_gm, "Name")

    expect(name).to_have_value("Osbert")
    the_gm.sees("The log will say: Name is now Osbert: A new life")
    the_gm.press("Adjust any fact")
    the_gm.sees("Name is now Osbert", within="#latest")


def test_a_play_form_survives_back_and_forward(me, veteran):
    me.open("character", veteran)
    me.open("act", veteran, "gain")
    me.fill("Item", "A lantern")

    me.back()
    me.forward()

    assert me.restored_pages == 2
    me.has_entered("Item", "A lantern")
    me.sees("The log will say")


@pytest.mark.parametrize(
    ("view", "label", "button"),
    [
        ("character", "Comment", "Add comment"),
        ("review", "A word to the player", "Send back"),
    ],
)
def test_a_message_is_kept_until_it_is_sent(the_gm, wulfric, view, label, button):
    submit(wulfric)
    the_gm.open(view, wulfric)
    the_gm.fill(label, "Too many horses")

    the_gm.reload()
    the_gm.has_entered(label, "Too many horses")
    the_gm.press(button)

    assert "Too many horses" not in the_gm.stored


def test_sending_one_form_keeps_the_text_of_another_on_its_page(the_gm, wulfric):
    submit(wulfric)
    the_gm.open("review", wulfric)
    the_gm.fill("A word to the player", "Too many horses")
    the_gm.fill("Comment", "One moment")

    the_gm.press("Add comment")
    the_gm.open("review", wulfric)

    the_gm.has_entered("A word to the player", "Too many horses")
    the_gm.has_entered("Comment", "")


def test_a_briefing_is_kept_until_it_is_saved(the_gm, campaign):
    the_gm.open("campaign-details", campaign)
    the_gm.fill("Briefing", "Spring, 1070.")

    the_gm.reload()
    the_gm.press("Save")

    campaign.refresh_from_db()
    assert campaign.briefing == "Spring, 1070."
    assert "Spring" not in the_gm.stored


def test_house_rules_are_kept_through_their_preview_until_they_are_saved(the_gm, campaign):
    the_gm.open("house-rules", campaign)
    the_gm.fill(RANK_LIMIT, "12")
    the_gm.press("Preview changes")

    the_gm.back()
    expect(the_gm.page.get_by_label(RANK_LIMIT)).to_have_value("12")
    the_gm.press("Preview changes")
    the_gm.press("Save these rules")

    assert "draft" not in the_gm.stored


def test_house_rules_discarded_at_their_preview_do_not_come_back(the_gm, campaign):
    the_gm.open("house-rules", campaign)
    the_gm.fill(RANK_LIMIT, "12")
    the_gm.press("Preview changes")

    the_gm.follow("Leave without saving")

    expect(the_gm.page.get_by_label(RANK_LIMIT)).not_to_have_value("12")
    the_gm.has_no_draft()


def test_a_tables_edits_are_kept_through_their_preview_until_they_are_cancelled(the_gm, campaign):
    edit_the_bogeys(the_gm, campaign)
    cell(the_gm, 0).fill("Born with a caul")
    the_gm.press("Preview changes")

    the_gm.back()
    expect(cell(the_gm, 0)).to_have_value("Born with a caul")
    the_gm.follow("Cancel")

    assert "caul" not in the_gm.stored


def test_a_tables_draft_gives_way_only_in_the_cells_that_were_saved_elsewhere(the_gm, gm, campaign):
    edit_the_bogeys(the_gm, campaign)
    cell(the_gm, 0).fill("Born with a caul")
    cell(the_gm, 1).fill("Left-handed")
    rename_a_row_elsewhere(gm, path_of(the_gm), 1, "Afraid of geese")

    the_gm.reload()

    expect(cell(the_gm, 0)).to_have_value("Born with a caul")
    expect(cell(the_gm, 1)).to_have_value("Afraid of geese")
    the_gm.sees("it was left out: Left-handed")
