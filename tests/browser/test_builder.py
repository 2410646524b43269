import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from characters.models import Character
from kinroll.demo import GM, add_demo
from tests.cases import knight
from tests.factories import PASSWORD, build

pytestmark = pytest.mark.browser


def test_back_and_reload_keep_the_place_and_the_dice(seat, campaign, player):
    me = seat(player.user)
    me.open("build", build(campaign, player.user, knight(without=["physique"])))
    me.press("Roll the dice")
    expect(me.page.locator("#announcer")).to_contain_text("Physique: rolled")
    rolled = me.page.locator(".throws").inner_text()
    me.press("Continue")
    expect(me.page.locator("h1")).to_be_focused()
    assert me.page.url.endswith("/aspecting/")
    me.page.go_back()
    me.is_at("Characteristics")
    me.page.reload()
    assert me.page.locator(".throws").inner_text() == rolled
    me.page.go_forward()
    me.is_at("Aspecting")


def test_an_expired_login_keeps_the_text_and_saves_it_after_logging_in(seat, campaign, player):
    character, me = build(campaign, player.user, knight()), seat(player.user)
    me.open("step", character, "story")
    me.page.get_by_label("Backstory").fill("A long tale.")
    Session.objects.all().delete()
    me.press("Continue")
    me.sees("Not saved. You are logged out.")
    assert "401" in me.errors.pop(0)
    me.errors.clear()
    expect(me.page.get_by_label("Backstory")).to_have_value("A long tale.")

    with me.page.context.expect_page() as opened:
        me.follow("Log in in a new tab")
    opened.value.get_by_label("Username").fill("player")
    opened.value.get_by_label("Password").fill(PASSWORD)
    opened.value.get_by_role("button", name="Log in").click()
    opened.value.wait_for_url("/")
    me.press("Continue")
    me.sees("A long tale.", within="#sheet")


def test_a_failed_request_is_visible(seat, campaign, player):
    me = seat(player.user)
    me.open("step", build(campaign, player.user, knight()), "story")
    me.page.context.set_offline(True)
    me.press("Continue")
    me.sees("Not saved. The server cannot be reached.")
    me.errors.clear()


def test_a_refused_answer_takes_the_focus(seat, campaign, player):
    me = seat(player.user)
    me.open("step", build(campaign, player.user, knight()), "aspecting")
    me.press("Raise Faith")
    me.sees("1 too many")
    me.press("Continue")
    expect(me.page.locator("#q-aspecting")).to_be_focused()
    me.check("step-refused")
    me.errors.clear()


def test_the_party_page_updates_by_itself(seat, campaign, player, fellow):
    other = seat(fellow.user)
    other.page.clock.install()
    other.open("party", campaign)
    for name in ("Wulfric", "Osbert"):
        build(campaign, player.user, knight(name=name))
        other.page.clock.run_for(5_000)
        other.sees(name)


def test_the_demo_reads_well_in_the_dark(seat, django_user_model):
    add_demo()
    gm = seat(django_user_model.objects.get(username=GM), dark=True)
    for character in Character.objects.filter(state="submitted"):
        gm.open("party", character.campaign)
        gm.check(f"dark-party-{character.game.key}")
        gm.open("review", character)
        gm.check(f"dark-review-{character.game.key}")
