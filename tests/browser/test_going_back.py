"""A page that Back brings up is current, and its forms act once each time that they are meant to."""

import pytest
from playwright.sync_api import expect

from tests.cases import DATA
from tests.factories import act

pytestmark = pytest.mark.browser


def write_note(me, text):
    me.fill("Note", text)
    me.press("Write a note")
    me.sees("Wrote a note", within="#latest")


def lose_the_next_answer(me):
    """The server gets the next request, but the connection drops before its answer arrives."""

    def send_and_drop(route):
        route.fetch(max_redirects=0)
        route.abort()

    me.page.route("**/play/note/", send_and_drop, times=1)


@pytest.mark.parametrize("second", ["Owes me", "Owes me more"], ids=["the same", "another"])
def test_a_form_sent_again_after_back_makes_a_second_entry(me, veteran, second):
    me.open("act", veteran, "note")
    write_note(me, "Owes me")

    me.back()
    assert me.restored_pages == 1
    me.has_entered("Note", "")
    write_note(me, second)

    assert veteran.entries.count() == 2


def test_a_page_from_the_http_cache_has_a_fresh_token_too(seat, browser_without_page_cache, player, veteran):
    me = seat(player.user, browser=browser_without_page_cache)
    me.open("act", veteran, "note")
    write_note(me, "Owes me")

    me.back()
    assert me.restored_pages == 0
    write_note(me, "Owes me")

    assert veteran.entries.count() == 2


def test_a_form_whose_answer_was_lost_keeps_its_text_and_acts_once(me, veteran):
    me.open("act", veteran, "note")
    me.fill("Note", "Owes me")
    lose_the_next_answer(me)
    with me.page.expect_event("load"):
        me.page.get_by_role("button", name="Write a note").click()
    assert veteran.entries.count() == 1

    me.open("act", veteran, "note")
    me.has_entered("Note", "Owes me")
    me.press("Write a note")

    me.sees("Wrote a note", within="#latest")
    assert veteran.entries.count() == 1


def test_a_draft_sent_from_a_tab_and_from_its_duplicate_acts_once(me, veteran):
    me.open("act", veteran, "note")
    me.fill("Note", "Owes me")
    # A tab that a page opens starts with a copy of its storage, as a duplicated tab does.
    with me.page.context.expect_page() as opened:
        me.page.evaluate("void open(location.href)")
    duplicate = opened.value
    expect(duplicate.get_by_label("Note")).to_have_value("Owes me")

    duplicate.get_by_role("button", name="Write a note").click()
    expect(duplicate.locator("#latest")).to_contain_text("Wrote a note")
    me.press("Write a note")

    me.sees("Wrote a note", within="#latest")
    assert veteran.entries.count() == 1


def test_back_shows_what_has_happened_since(me, player, veteran):
    me.open("character", veteran)
    me.follow("Wulfric")
    act(player, veteran, "gain", item="A lantern", count=1, why="")

    me.back()

    assert me.restored_pages == 1
    me.sees("A lantern", within="#latest")


def test_a_comment_is_not_offered_again_after_back(me, wulfric):
    me.open("character", wulfric)
    me.fill("Comment", "Is this right?")
    me.press("Add comment")
    me.follow("Home")

    me.back()

    me.sees("Is this right?", within="#talk .rows")
    me.has_entered("Comment", "")


def test_reloading_a_refused_form_posts_nothing_and_keeps_its_text(the_gm, wulfric):
    too_long = "word " * 900
    the_gm.open("character", wulfric)
    forms_page = the_gm.page.url
    the_gm.fill("Comment", too_long)
    the_gm.press("Add comment")
    the_gm.sees("at most 4000 characters")
    # The console reports the refusal's status as an error.
    the_gm.take_errors()

    response = the_gm.page.reload()

    assert response.request.method == "GET"
    assert the_gm.page.url == forms_page
    the_gm.has_entered("Comment", too_long)


def test_a_chosen_file_is_still_there_after_back_to_editing(the_gm, campaign):
    the_gm.open("house-rules", campaign)
    the_gm.follow("Paste or upload")
    the_gm.page.get_by_label("Or upload it").set_input_files(DATA / "tables" / "pasted-from-a-book.txt")
    # Playwright cannot look into a page that stays as the back/forward cache had it, so the page sends itself again.
    the_gm.page.get_by_role("button", name="Preview").evaluate(
        "button => addEventListener('pageshow', (event) => event.persisted && setTimeout(() => button.click()))"
    )
    the_gm.press("Preview")
    the_gm.sees("Born with a caul")

    with the_gm.page.expect_event("load"):
        the_gm.page.evaluate("document.querySelector('[data-back]').click()")

    assert the_gm.restored_pages == 1
    the_gm.sees("Born with a caul")
