import pytest
from django.contrib.sessions.models import Session

from campaigns.models import Campaign
from characters.models import Character, EventKind, Method, State
from rulesets.games import GAMES
from tests.cases import knight, thief
from tests.factories import build, submit, values
from tests.web import at_once


def dice_of(character):
    return list(character.rolls.values_list("key", "faces"))


@pytest.fixture
def wulfric(campaign, player):
    return build(campaign, player.user, knight())


@pytest.fixture
def unrolled(campaign, player):
    return build(campaign, player.user, knight(without=["aspecting"]))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_every_step_shows_its_stored_answers_and_saving_them_changes_nothing(campaign, player, seed):
    character = build(campaign, player.user, seed=seed)
    before, page = (values(character), dice_of(character)), player.open("step", character, campaign.game.steps[0].key)
    while not page.url.endswith("/submit/"):
        page = page.press("Continue")
        assert page.status == 200, page.text(".fault")
    assert (values(character), dice_of(character)) == before
    assert "Waiting for the GM" in page.press("Submit").text("h1")


def test_two_tabs_keep_edits_to_different_things(wulfric, player):
    one, other = (player.open("step", wulfric, "who").form("Continue") for _ in range(2))
    one.send({"q.name": "Osbert"})
    other.send({"q.age": "40"})
    assert (values(wulfric)["name"], values(wulfric)["age"]) == ("Osbert", 40)


def test_two_tabs_that_edit_one_thing_show_the_clash_and_keep_the_text(wulfric, player):
    one, other = (player.open("step", wulfric, "story").form("Continue") for _ in range(2))
    one.send({"q.backstory": "First tale"})
    page = other.send({"q.backstory": "Second tale"})
    assert page.status == 409
    assert "First tale" in page.text(".fault")
    assert values(wulfric)["backstory"] == "First tale"
    page.press("Continue")
    assert values(wulfric)["backstory"] == "Second tale"


@pytest.mark.django_db(transaction=True)
def test_a_roll_sent_twice_at_once_and_again_later_is_stored_once(unrolled, player):
    form = player.open("step", unrolled, "aspecting").form("Roll")
    pages = [*at_once(form.copy().send, form.copy().send), form.send()]
    assert unrolled.rolls.filter(key="aspecting").count() == 1
    assert len({page.text(".throws") for page in pages}) == 1


@pytest.mark.django_db(transaction=True)
def test_begin_and_submit_sent_twice_happen_once(campaign, wulfric, player, fellow):
    for form in (fellow.open("party", campaign).form("Create"), player.open("submit", wulfric).form("Submit")):
        pages = [*at_once(form.copy().send, form.copy().send), form.send()]
        assert len({(page.status, page.url) for page in pages}) == 1
    assert Character.objects.filter(owner=fellow.user).count() == wulfric.snapshots.count() == 1


def test_a_repeated_click_does_not_roll_the_next_dice(campaign, player):
    character = build(campaign, player.user, knight(without=["bogey_count"]))
    form = player.open("step", character, "bogeys").form("Roll")
    form.send()
    form.send()
    assert not character.rolls.filter(key="bogey.1").exists()


def test_a_preview_stores_nothing(unrolled, player):
    before = dice_of(unrolled)
    page = player.open("step", unrolled, "aspecting").press("Roll", {"action": "preview"}, htmx=True)
    assert page.status == 200
    assert dice_of(unrolled) == before


@pytest.mark.parametrize("htmx", [True, False])
def test_an_expired_login_says_so_and_keeps_the_text(wulfric, player, htmx):
    form = player.open("step", wulfric, "story").form("Continue")
    Session.objects.all().delete()
    page = form.send({"q.backstory": "A long tale"}, htmx)
    assert page.status == 401
    assert "You are logged out" in page.html
    assert page.response["HX-Reswap"] == "none" if htmx else "A long tale" in page.text("textarea")


def test_a_changed_choice_keeps_the_dice_and_asks_again_for_what_no_longer_fits(wulfric, player):
    before = dice_of(wulfric)
    page = player.open("step", wulfric, "who").press("Continue", {"q.sex": "female"})
    assert values(wulfric)["social_class"] == 12
    assert dice_of(wulfric) == before
    assert page.url.endswith("/station/")
    player.open("step", wulfric, "who").press("Continue", {"q.sex": "male"})
    assert values(wulfric)["warrior_type"] == "ad_1100.knight"


def test_a_changed_calling_leaves_nothing_of_the_old_one(wulfric, player):
    page = player.open("step", wulfric, "calling").press("Continue", {"q.calling": "cleric"})
    page.press("Continue", {"q.order": "monks"})
    assert values(wulfric)["religious_rank"] == 1
    assert "warrior_type" not in values(wulfric)


def test_a_choice_that_a_roll_has_bound_cannot_change(wulfric, player):
    page = player.open("step", wulfric, "sign").press("Continue", {"q.sign": "leo", "seen.sign": "x"})
    assert "Only the GM can reopen it" in page.text(".fault")
    assert values(wulfric)["sign"] == "aries"


def test_only_a_change_that_alters_a_seen_roll_is_flagged(campaign, player, gm):
    character = build(campaign, player.user, thief())
    player.open("step", character, "who").press("Continue", {"q.age": "30"})
    assert not character.events.filter(act=EventKind.ALTER).exists()
    player.open("step", character, "who").press("Continue", {"q.homeland": "mountains"})
    assert "Climbing from No to Well" in gm.open("review", character).text(".first")


@pytest.mark.parametrize(
    ("step", "fields", "message"),
    [
        ("who", {"q.age": "200", "q.nationality": "Danish"}, "from 12 to 90"),
        ("who", {"q.name": "x" * 81}, "80 characters"),
        ("who", {"q.name": "a\0b"}, "control character"),
        ("station", {"q.estate": "royalty"}, "Choose one of the options"),
        ("calling", {"q.calling": "thief"}, "needs the stealing skill"),
        ("aspecting", {"q.aspecting.physique": "3", "q.aspecting.social_class": "0"}, "Physique must be"),
        ("purse", {"q.gear.purse.tent": "-4"}, "whole number"),
    ],
)
def test_an_illegal_answer_gets_a_message_and_stores_nothing(wulfric, player, step, fields, message):
    before = values(wulfric)
    page = player.open("step", wulfric, step).press("Continue", fields)
    assert page.status == 422
    assert message in page.text(".fault")
    assert values(wulfric) == before
    assert fields.get("q.nationality", "") in page.html


def test_typed_dice_need_the_gms_leave_and_are_labelled(campaign, unrolled, player, gm):
    form = player.open("step", unrolled, "aspecting").form("Roll")
    assert form.send({"dice.aspecting": "6 6"}).status == 409
    Campaign.objects.update(typed_dice=True)
    assert "Type 2 numbers from 1 to 6" in form.send({"dice.aspecting": "6 7"}).text(".fault")
    form.send({"dice.aspecting": "6 6"})
    assert unrolled.rolls.get(method=Method.TYPED).faces == [6, 6]
    assert "Typed in from real dice Aspecting (6, 6)" in gm.open("review", unrolled).text(".first")


def test_starting_over_is_limited_and_shown_to_the_gm(campaign, wulfric, player, gm, fellow):
    Campaign.objects.update(max_attempts=2)
    form = player.open("start-over", wulfric).form("Abandon")
    form.send()
    form.send()
    second = Character.objects.get(state=State.DRAFT)
    assert "used every attempt" in player.open("start-over", second).text()
    assert player.post(f"{second.get_absolute_url()}start-over/", {"token": wulfric.pk}).status == 409
    assert "1 earlier attempt Wulfric" in gm.open("review", second).text(".first")
    assert fellow.open("character", wulfric).status == 404


def test_a_submitted_sheet_takes_no_answers(wulfric, player):
    form = player.open("step", wulfric, "story").form("Continue")
    submit(wulfric)
    page = form.send({"q.backstory": "Too late"})
    assert page.status == 409
    assert "Too late" in page.text("textarea")


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", "=1+1", "#pagebreak()", "{{ 7|add:7 }}"])
def test_a_name_is_shown_as_typed(campaign, player, gm, name):
    character = submit(build(campaign, player.user, knight(name=name)))
    for page in (gm.open("home"), gm.open("party", campaign), gm.open("review", character)):
        assert name in page.text("main")
        assert not page.soup.select("main script")
