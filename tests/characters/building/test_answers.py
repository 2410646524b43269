"""Answering a step: saving, changing one's mind, illegal answers, and forms that have gone stale."""

import pytest
from django.contrib.sessions.models import Session

from rulesets.games import GAMES
from tests.factories import build, submit, values


def dice_of(character):
    return list(character.rolls.values_list("key", "faces"))


def step_form(person, character, step):
    return person.open("step", character, step).form("Continue")


def answer(person, character, step, fields):
    return step_form(person, character, step).send(fields)


@pytest.fixture
def logged_out_form(wulfric, player):
    """The form for a backstory, opened before the player's login expired."""
    form = step_form(player, wulfric, "story")
    Session.objects.all().delete()
    return form


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_every_step_shows_its_stored_answers_and_saving_them_changes_nothing(campaign, player, seed):
    character = build(campaign, player.user, seed=seed)
    values_before = values(character)
    dice_before = dice_of(character)

    page = player.open("step", character, campaign.game.steps[0].key)
    while not page.url.endswith("/submit/"):
        page = page.press("Continue")
        assert page.status == 200, page.text(".fault")
    assert values(character) == values_before
    assert dice_of(character) == dice_before

    page = page.press("Submit")
    assert "Waiting for the GM" in page.text("h1")


def test_a_changed_choice_keeps_the_dice_and_asks_again_for_what_no_longer_fits(wulfric, player):
    dice_before = dice_of(wulfric)

    page = answer(player, wulfric, "who", {"q.sex": "female"})

    # A woman's Social Class is 3 lower, which no longer fits Wulfric's station.
    assert "Under revision" in page.text("#sheet")
    assert dice_of(wulfric) == dice_before
    assert page.url.endswith("/station/")


def test_changing_a_choice_back_restores_the_answers_that_rested_on_it(wulfric, player):
    answer(player, wulfric, "who", {"q.sex": "female"})

    answer(player, wulfric, "who", {"q.sex": "male"})

    assert values(wulfric)["warrior_type"] == "ad_1100.knight"


def test_a_changed_calling_leaves_nothing_of_the_old_one(wulfric, player):
    page = answer(player, wulfric, "calling", {"q.calling": "cleric"})
    page.press("Continue", {"q.order": "monks"})

    assert values(wulfric)["religious_rank"] == 1
    assert "warrior_type" not in values(wulfric)


def test_a_choice_that_a_roll_has_bound_cannot_change(wulfric, player):
    page = answer(player, wulfric, "sign", {"q.sign": "leo", "seen.sign": "x"})

    assert "Only the GM can reopen it" in page.text(".fault")
    assert values(wulfric)["sign"] == "aries"


@pytest.mark.parametrize(
    ("step", "fields", "message"),
    [
        ("who", {"q.age": "200", "q.nationality": "Danish"}, "from 12 to 90"),
        ("who", {"q.name": "x" * 81}, "80 characters"),
        ("who", {"q.name": "\0\x02"}, "Please fill this in"),
        ("station", {"q.estate": "royalty"}, "Choose one of the options"),
        ("calling", {"q.calling": "thief"}, "needs the stealing skill"),
        ("aspecting", {"q.aspecting.physique": "3", "q.aspecting.social_class": "0"}, "Physique must be"),
        ("purse", {"q.gear.purse.tent": "-4"}, "whole number"),
    ],
)
def test_an_illegal_answer_gets_a_message_and_stores_nothing(wulfric, player, step, fields, message):
    before = values(wulfric)

    page = answer(player, wulfric, step, fields)

    assert page.status == 422
    assert message in page.text(".fault")
    assert values(wulfric) == before


def test_a_refused_step_shows_its_legal_answers_again(wulfric, player):
    page = answer(player, wulfric, "who", {"q.age": "200", "q.nationality": "Danish"})

    assert page.status == 422
    assert "Danish" in page.html


def test_two_tabs_keep_edits_to_different_things(wulfric, player):
    first_tab = step_form(player, wulfric, "who")
    second_tab = step_form(player, wulfric, "who")

    first_tab.send({"q.name": "Osbert"})
    second_tab.send({"q.age": "40"})

    assert values(wulfric)["name"] == "Osbert"
    assert values(wulfric)["age"] == 40


def test_two_tabs_that_edit_one_thing_show_the_clash_and_keep_the_text(wulfric, player):
    first_tab = step_form(player, wulfric, "story")
    second_tab = step_form(player, wulfric, "story")

    first_tab.send({"q.backstory": "First tale"})
    clash = second_tab.send({"q.backstory": "Second tale"})
    assert clash.status == 409
    assert "First tale" in clash.text(".fault")
    assert values(wulfric)["backstory"] == "First tale"

    clash.press("Continue")
    assert values(wulfric)["backstory"] == "Second tale"


def test_an_expired_login_says_so_and_gives_the_text_back(logged_out_form):
    page = logged_out_form.send({"q.backstory": "A long tale"})

    assert page.status == 401
    assert "You are logged out" in page.html
    assert "A long tale" in page.text("textarea")


def test_an_expired_login_under_htmx_says_so_and_leaves_the_form_in_place(logged_out_form):
    page = logged_out_form.send({"q.backstory": "A long tale"}, htmx=True)

    assert page.status == 401
    assert "You are logged out" in page.html
    assert page.response["HX-Reswap"] == "none"


def test_a_submitted_sheet_takes_no_answers_and_gives_the_text_back(wulfric, player):
    form = step_form(player, wulfric, "story")
    submit(wulfric)

    page = form.send({"q.backstory": "Too late"})

    assert page.status == 409
    assert "Too late" in page.text("textarea")
