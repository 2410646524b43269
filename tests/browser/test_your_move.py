"""Moves, news, debts and undo, as a player on a phone and a GM see them."""

from uuid import uuid4

import pytest

from characters.desk.writes import keep_seat
from characters.review.writes import grant_reroll
from tests.cases import thief
from tests.characters.play.money import move_money
from tests.factories import act, approve, build, submit

pytestmark = pytest.mark.browser


def test_the_gm_sees_what_goes_with_an_undo_and_the_player_is_told(campaign, veteran, me, the_gm, player, fellow):
    aldith = approve(build(campaign, fellow.user, thief()))
    move_money(player, veteran, "spend", sovereigns=3)
    act(player, veteran, "leave", fate="dead", why="A boar")
    act(player, veteran, "bequeath", target=aldith.pk)

    the_gm.open("log", campaign)
    the_gm.page.locator(".entry", has_text="A boar").get_by_role("link", name="Undo").click()
    the_gm.sees("Left everything to Aldith", within="#going-along")
    the_gm.check("undo")
    the_gm.press("Undo them all")

    me.open("home")
    me.sees("Undid: Died: A boar", within="#news")
    me.check("news")
    me.press("Mark all as read")
    me.sees("Nothing is waiting for you")


def test_a_sheet_under_revision_leads_to_the_one_thing_to_do(veteran, gm, me):
    grant_reroll(veteran, gm.user, ["physique"], "The die was cocked.", uuid4())

    me.open("home")
    me.check("home-with-a-move")
    me.open("character", veteran)
    me.sees("Under revision", within="#sheet")
    me.check("under-revision")
    me.page.locator("#moves").get_by_role("button", name="Continue").click()

    me.is_at("Characteristics")
    me.check("builder-under-revision")


def test_a_friend_takes_the_seat_that_was_kept(campaign, gm, me, the_gm, fellow):
    keep_seat(campaign, gm.user, "Grandfather", uuid4())
    submit(build(campaign, fellow.user, thief()))

    me.open("party", campaign)
    me.check("kept-seat")
    me.press("This is me")
    the_gm.open("desk", campaign)
    the_gm.check("desk-with-moves")
    the_gm.page.once("dialog", lambda dialog: dialog.accept())
    the_gm.press("Hand it to player")

    me.open("home")
    me.sees("Finish your character", within="#moves")
