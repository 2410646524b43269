"""What the builder does in a browser: its history, its focus, and requests that fail."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.factories import PASSWORD

pytestmark = pytest.mark.browser


def log_in_in_a_new_tab(me, username):
    with me.page.context.expect_page() as opened:
        me.follow("Log in in a new tab")
    tab = opened.value
    tab.get_by_label("Username").fill(username)
    tab.get_by_label("Password").fill(PASSWORD)
    tab.get_by_role("button", name="Log in").click()
    tab.wait_for_url("/")


def test_a_screen_reader_is_told_of_a_roll_and_of_the_next_step(me, unrolled):
    me.open("build", unrolled)

    me.press("Roll the dice")
    expect(me.page.locator("#announcer")).to_contain_text("Physique: rolled")

    me.press("Continue")
    expect(me.page.locator("h1")).to_be_focused()


def test_back_and_reload_keep_the_place_and_the_dice(me, unrolled):
    me.open("build", unrolled)
    me.press("Roll the dice")
    expect(me.page.locator(".throws .unrolled")).to_have_count(0)
    rolled = me.page.locator(".throws").inner_text()
    me.press("Continue")
    me.is_at("Aspecting")
    assert me.page.url.endswith("/aspecting/")

    me.back()
    me.is_at("Characteristics")

    me.page.reload()
    assert me.page.locator(".throws").inner_text() == rolled

    me.forward()
    me.is_at("Aspecting")


def test_an_expired_login_keeps_the_text_and_saves_it_after_logging_in(me, wulfric):
    me.open("step", wulfric, "story")
    me.fill("Backstory", "A long tale.")
    Session.objects.all().delete()

    me.press("Continue")

    me.sees("Not saved. You are logged out.")
    errors = me.take_errors()
    assert "401" in errors[0]
    expect(me.page.get_by_label("Backstory")).to_have_value("A long tale.")

    log_in_in_a_new_tab(me, "player")
    me.press("Continue")

    me.sees("A long tale.", within="#sheet")


def test_a_failed_request_is_visible(me, wulfric):
    me.open("step", wulfric, "story")
    me.page.context.set_offline(True)

    me.press("Continue")

    me.sees("Not saved. The server cannot be reached.")
    # The console reports the failed request too.
    me.take_errors()


def test_a_refused_answer_takes_the_focus(me, wulfric):
    me.open("step", wulfric, "aspecting")
    me.press("Raise Faith")
    me.sees("1 too many")

    me.press("Continue")

    expect(me.page.locator("#q-aspecting")).to_be_focused()
    me.check("step-refused")
    # The console reports the refusal's status as an error.
    me.take_errors()
