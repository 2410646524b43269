"""Starting points in the builder: a tap fills a step in, and nothing is stored until the step is sent."""

from uuid import uuid4

import pytest

from characters.building import attempts
from characters.models import Character
from rulesets.games import GAMES
from tests.cases import example, knight
from tests.factories import build, edit_row, set_rules, values

majestic = pytest.mark.parametrize("game", ["majestic-realms"])


@pytest.fixture
def draft(campaign, player):
    return attempts.begin(campaign, player.user, uuid4())


@pytest.fixture
def at_attributes(draft, player):
    """The page of a Majestic Realms priest's second step."""
    return player.open("build", draft).press("Priest", {"q.name": "Odo"}).press("Continue")


@majestic
def test_a_tap_fills_the_step_in_keeps_what_was_typed_and_stores_no_answer(draft, player):
    page = player.open("build", draft).press("Mage", {"q.name": "Odo"})

    form = page.form("Continue")
    assert (form.data["q.name"], form.data["q.aspects"]) == (["Odo"], ["mage"])
    assert not draft.choices.exists()
    assert not page.select(".fault, .steps .done")


@majestic
def test_the_next_step_comes_filled_in_and_the_player_can_change_it(draft, at_attributes):
    assert at_attributes.form("Continue").data["q.attributes.intelligence"] == ["2"]
    assert "intelligence" not in values(draft)

    at_attributes.press("Continue", {"q.attributes.intelligence": "1"})

    assert (values(draft)["intelligence"], values(draft)["constitution"]) == (1, 1)


@majestic
def test_going_back_shows_the_players_own_answer_until_a_point_is_tapped_again(draft, at_attributes, player):
    at_attributes.press("Continue", {"q.attributes.intelligence": "1"})

    page = player.open("step", draft, "attributes")
    assert page.form("Continue").data["q.attributes.intelligence"] == ["1"]

    refilled = page.press("Soldier")
    assert values(draft)["intelligence"] == 1
    assert refilled.press("Continue").status == 200
    assert (values(draft)["strength"], values(draft)["intelligence"]) == (2, 0)


@majestic
def test_a_player_can_stop_the_filling_in(at_attributes):
    page = at_attributes.press("Stop filling in").press("Continue")

    assert page.form("Continue").data["q.secondary_attributes.will"] == ["0"]
    assert "Start from one of these" in page.text("#starting-points")


@majestic
def test_a_point_that_no_longer_fits_is_closed_with_its_reason(at_attributes):
    assert at_attributes.find("#point-mage[disabled]")
    assert "Mage is closed: needs an aspect that opens arcane spells" in at_attributes.text("#starting-points")


@majestic
def test_a_gm_edits_a_point_like_any_row(campaign, draft, player):
    edit_row(campaign, "starting_points", "soldier", label="<i>Cleric</i>", aspect="priest_of_delaquain")

    page = player.open("build", draft).press("<i>Cleric</i>")

    assert page.form("Continue").data["q.aspects"] == ["priest_of_delaquain"]
    assert "house rule" in page.text("#starting-points")


@majestic
def test_a_point_that_is_not_in_the_table_is_refused(draft, player):
    page = player.open("build", draft).press("Mage", {"starting_point": "dragon"})

    assert page.status == 409
    assert Character.objects.get().starting_point == ""


@majestic
def test_finishing_the_rest_follows_the_players_point(draft, at_attributes):
    at_attributes.press("Finish the rest")

    assert (values(draft)["weapon"], values(draft)["points_left"]) == ("mace", 0)


def test_the_point_that_suits_the_dice_is_marked(campaign, player):
    wulfric = build(campaign, player.user, knight(without=["calling"]))

    page = player.open("build", wulfric)

    assert page.text(".points button:has(.badge) b") == "Soldier"
    assert "Closed: you did not learn to steal" in page.text("#point-cutpurse")


def test_a_roll_that_most_players_make_is_offered_at_once(draft, player):
    page = player.open("build", draft)
    assert not draft.choices.exists()

    page.press("Roll the dice")

    assert draft.rolls.get().key == "sign"


def test_the_rank_limit_shows_from_the_first_roll(campaign, draft, gm, player):
    assert not player.open("build", draft).select("#house-rules")
    set_rules(gm, campaign, social_rank_limit=12)

    first_step = player.open("build", draft)
    characteristics = first_step.press("Roll the dice").press("Continue")

    assert "Highest starting Social Class: 12" in first_step.text("#house-rules")
    assert "Counts as 12 at most" in characteristics.text(".throws")


def test_a_roll_stays_on_its_step_with_how_lucky_it_was(draft, player, dice):
    dice += [3, 6, 6, 6]
    player.open("build", draft).press("Roll the dice").press("Continue").press("Roll the dice")

    physique = player.open("step", draft, "characteristics").text(".throws li:first-child")

    assert "How big and strong you are. Very lucky: 1 in 216 roll this high" in physique


def test_the_count_of_steps_agrees_with_their_list(wulfric, player, campaign):
    for page in (player.open("step", wulfric, "skills"), player.open("submit", wulfric)):
        listed = page.select(".steps li")
        place = next(place for place, step in enumerate(listed, 1) if step.css("[aria-current]"))

        assert f"Step {place} of {len(listed)}" in page.text("#builder .crumb")
    assert f"11 of {len(listed)} steps" in player.open("party", campaign).text(".cards")


def test_closed_options_stand_apart_from_the_open_ones(campaign, player):
    wulfric = build(campaign, player.user, knight())

    page = player.open("step", wulfric, "calling")

    assert page.text("#q-calling .closed-options b") == "Thief"
    assert not page.select("#q-calling > .options [disabled]")


@pytest.mark.parametrize("game", GAMES)
def test_every_step_that_is_filled_in_can_be_sent_as_it_stands(draft, player):
    page = player.open("build", draft)
    answers = {"q.name": "Wat", "q.sex": "male", "q.ship.own": "Petrel", "q.ship_animal": "Goats"}

    for _ in range(30):
        if page.url.endswith("/submit/"):
            break
        if page.select(".points:not(.compact)"):
            page = page.press(page.text(".points button:first-child b"), answers)
        assert page.text(".fault") == ""
        page = page.press(page.text("#go"), answers)

    assert page.url.endswith("/submit/")


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_preview_keeps_every_answer_of_a_list(campaign, player):
    priest = build(campaign, player.user, example("a priest of Delaquain"))
    form = player.open("step", priest, "spells").form("Continue")

    preview = form.send({"q.divine_spells.1": ["Light", "Bless"], "action": "preview"}, htmx=True)

    assert [field.attrs["value"] for field in preview.select("[name='q.divine_spells.1']")] == ["Light", "Bless"]
