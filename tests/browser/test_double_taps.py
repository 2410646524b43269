"""A double tap acts once, and skips nothing. The browser's clock stands still, so the two taps are always close."""

import pytest
from playwright.sync_api import expect

from tests.factories import submit

pytestmark = pytest.mark.browser

A_PAUSE_MS = 1_000
# On this the step's button sticks to the foot of the screen, so Continue takes the very place of Roll the dice.
SHORT_SCREEN = {"width": 360, "height": 500}


def stop_the_clock(me):
    me.page.clock.install(time=0)
    me.page.clock.pause_at(3_600)


def tap(me, name):
    """Tap a button, and return the place on the screen."""
    button = me.page.get_by_role("button", name=name)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    me.page.mouse.click(*place)
    return place


def posts_of(me):
    """A list that collects the address of each POST from now on."""
    posts = []

    def note(request):
        if request.method == "POST":
            posts.append(request.url)

    me.page.on("request", note)
    return posts


def test_the_dice_stay_on_the_screen_when_the_second_tap_comes_after_them(seat, player, unrolled):
    me = seat(player.user, viewport=SHORT_SCREEN)
    stop_the_clock(me)
    me.open("build", unrolled)
    posts = posts_of(me)

    place = tap(me, "Roll the dice")
    expect(me.page.locator("#go")).to_have_text("Continue")
    me.page.mouse.click(*place)
    me.settle()

    me.is_at("Characteristics")
    expect(me.page.locator(".just-rolled")).to_be_visible()
    assert len(posts) == 1

    me.page.clock.run_for(A_PAUSE_MS)
    me.page.mouse.click(*place)
    me.is_at("Aspecting")


def test_a_step_is_sent_once_when_the_second_tap_comes_before_its_answer(me, unrolled):
    me.open("build", unrolled)
    posts = posts_of(me)

    me.page.locator("#go").evaluate("button => { button.click(); button.click(); }")

    expect(me.page.locator(".just-rolled")).to_be_visible()
    assert len(posts) == 1


def test_a_plain_form_is_sent_once_while_its_answer_is_awaited(me, veteran):
    stop_the_clock(me)
    me.open("act", veteran, "note")
    me.fill("Note", "Owes me")
    posts = posts_of(me)
    # With no content to show, the browser stays on the page, as it does while it waits.
    me.page.route("**/play/note/", lambda route: route.fulfill(status=204))

    with me.page.expect_response("**/play/note/"):
        place = tap(me, "Write a note")
    me.page.mouse.click(*place)
    me.follow("Home")

    assert len(posts) == 1


def test_the_second_tap_does_not_reach_the_next_page(me, veteran):
    stop_the_clock(me)
    me.open("act", veteran, "note")
    me.fill("Note", "Owes me")

    place = tap(me, "Write a note")
    me.sees("Wrote a note", within="#latest")

    is_on_the_page = "([x, y]) => document.body.contains(document.elementFromPoint(x, y))"
    assert not me.page.evaluate(is_on_the_page, place)
    me.page.clock.run_for(A_PAUSE_MS)
    assert me.page.evaluate(is_on_the_page, place)


def test_a_button_that_asks_first_can_be_refused_and_then_pressed_again(the_gm, wulfric):
    submit(wulfric)
    the_gm.open("review", wulfric)
    posts = posts_of(the_gm)

    the_gm.page.once("dialog", lambda dialog: dialog.dismiss())
    the_gm.press("Reveal Bogey 1")
    assert posts == []

    the_gm.page.once("dialog", lambda dialog: dialog.accept())
    the_gm.press("Reveal Bogey 1")
    expect(the_gm.page.locator("#secrets")).to_contain_text("Revealed")
    assert len(posts) == 1


def test_a_form_can_be_sent_at_once_after_choosing_to_stay_on_its_page(the_gm, wulfric):
    submit(wulfric)
    the_gm.open("review", wulfric)
    the_gm.fill("Comment", "One moment")
    the_gm.page.once("dialog", lambda dialog: dialog.dismiss())
    with the_gm.page.expect_event("dialog"):
        tap(the_gm, "Approve")
    # The page learns of the choice in a timer, which comes before this one.
    the_gm.page.evaluate("new Promise((resolve) => setTimeout(resolve))")

    the_gm.press("Add comment")

    the_gm.sees("One moment", within="#talk .rows")
