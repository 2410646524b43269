"""Answers in a step that have not been sent yet."""

import pytest
from playwright.sync_api import expect

from tests.cases import example
from tests.factories import PASSWORD, build, values

pytestmark = pytest.mark.browser

NAME = "Character’s name"


def spell(me, level, place):
    return me.page.locator(f"#q-divine_spells-{level}-{place}")


def log_in(me, username):
    me.open("account_login")
    me.fill("Username", username)
    me.fill("Password", PASSWORD)
    me.press("Log in")


def test_a_name_survives_back_forward_and_reload(me, wulfric):
    me.open("step", wulfric, "aspecting")
    me.press("Continue")
    me.fill(NAME, "Osbert")

    me.back()
    me.is_at("Aspecting")
    me.forward()
    me.has_entered(NAME, "Osbert")
    me.reload()

    me.has_entered(NAME, "Osbert")
    me.sees("It is not saved yet")
    me.check("draft")


def test_a_name_survives_a_visit_to_another_step(me, wulfric):
    me.open("step", wulfric, "who")
    me.fill(NAME, "Osbert")

    me.follow("Back")
    me.is_at("Aspecting")
    me.press("Continue")

    me.has_entered(NAME, "Osbert")


def test_gear_comes_back_with_its_total_and_can_be_saved(me, wulfric):
    me.open("step", wulfric, "purse")
    tally = me.page.locator(".tally").first
    with_nothing_bought = tally.inner_text()
    tents = me.page.locator("[name='q.gear.purse.tent']")
    me.page.locator("details", has=tents).locator("summary").click()
    tents.fill("2")
    expect(tally).not_to_have_text(with_nothing_bought, use_inner_text=True)
    with_tents = tally.inner_text()

    me.reload()

    expect(tents).to_have_value("2")
    expect(tents).to_be_visible()
    expect(tally).to_have_text(with_tents, use_inner_text=True)
    me.press("Continue")
    me.sees("Tent × 2", within="#sheet")


def test_a_saved_answer_leaves_no_draft(me, player, wulfric):
    me.open("step", wulfric, "who")
    me.fill(NAME, "Osbert")
    me.press("Continue")
    me.is_at("Station")
    player.open("step", wulfric, "who").press("Continue", {"q.name": "Odo"})

    me.back()

    me.has_entered(NAME, "Odo")
    me.has_no_draft()


def test_a_draft_can_be_discarded(me, wulfric):
    me.open("step", wulfric, "who")
    me.fill(NAME, "Osbert")
    me.reload()

    me.press("Discard it")

    me.has_entered(NAME, "Wulfric")
    me.has_no_draft()


def test_a_draft_replaces_an_answer_saved_in_another_tab_only_once_the_clash_is_shown(me, player, wulfric):
    me.open("step", wulfric, "who")
    me.fill(NAME, "Osbert")
    player.open("step", wulfric, "who").press("Continue", {"q.name": "Odo", "q.age": "30"})

    me.reload()
    me.sees("Another answer has been saved here since")
    me.press("Continue")

    me.sees("changed elsewhere while you worked, to: “Odo”")
    assert values(wulfric)["name"] == "Odo"
    # The console reports the clash's status as an error.
    me.take_errors()

    me.press("Continue")

    me.is_at("Station")
    assert values(wulfric)["name"] == "Osbert"
    assert values(wulfric)["age"] == 30


def test_the_next_user_of_the_tab_sees_no_draft(me, gm, wulfric):
    me.open("step", wulfric, "who")
    me.fill(NAME, "Osbert")
    me.page.context.clear_cookies()

    log_in(me, "gm")
    me.open("step", wulfric, "who")

    me.has_entered(NAME, "Wulfric")
    assert "Osbert" not in me.stored


def test_a_draft_outlasts_a_lapsed_login(me, wulfric):
    me.open("step", wulfric, "who")
    me.fill(NAME, "Osbert")
    me.page.context.clear_cookies()

    log_in(me, "player")
    me.open("step", wulfric, "who")

    me.has_entered(NAME, "Osbert")


def test_logging_out_forgets_drafts_and_back_does_not_show_them(me, wulfric):
    me.open("step", wulfric, "who")
    me.fill(NAME, "Osbert")
    me.unfold("player")
    me.press("Log out")

    me.back()

    me.is_at("Log in")
    assert "Osbert" not in me.stored


def test_a_password_is_never_stored(me):
    me.open("account_change_password")

    for field in me.page.locator("[type=password]").all():
        field.fill(PASSWORD)

    assert PASSWORD not in me.stored


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_spell_names_survive_lowering_and_raising_slots_and_a_reload(me, campaign, player):
    priest = build(campaign, player.user, example("a priest of Delaquain"))
    me.open("step", priest, "spells")
    spell(me, 1, 1).fill("Light")
    spell(me, 1, 2).fill("Bless")
    spell(me, 2, 1).fill("Silence")

    me.press("Lower 2")
    expect(spell(me, 2, 1)).to_have_count(0)
    me.press("Lower 1")
    me.press("Lower 1")
    expect(spell(me, 1, 1)).to_have_count(0)
    me.reload()
    me.press("Raise 1")
    me.press("Raise 1")
    me.press("Raise 2")

    expect(spell(me, 1, 1)).to_have_value("Light")
    expect(spell(me, 1, 2)).to_have_value("Bless")
    expect(spell(me, 2, 1)).to_have_value("Silence")
    me.press("Continue")
    me.sees("Silence", within="#sheet")
