"""Performing an action: its form, its dice, its limits, and the GM's approval."""

from functools import partial

import pytest
from django.urls import reverse

from campaigns.models import Campaign
from characters.models import Entry
from rulesets.games import GAMES
from tests.factories import act, approve, build, set_rules, values
from tests.web import at_once

from .money import SHILLING, SOVEREIGN, move_money


@pytest.fixture
def dice_form(wulfric, player):
    """The form that rolls a d6."""
    form = player.open("act", wulfric, "throw").form("#go")
    form.data["q.dice"] = "d6"
    return form


@pytest.mark.parametrize("game", GAMES)
def test_every_open_action_has_a_page_and_an_empty_form_breaks_nothing(campaign, approved, gm, fellow):
    character = approved()
    # Some actions need a second character as their target.
    approved(owner=fellow)
    character_links = gm.open("character", character, tab="find").select("[id^=find-action] a")
    party_links = gm.open("log", campaign).select(".actions a")
    urls = [link.attrs["href"] for link in character_links + party_links]
    assert len(urls) > 8

    for url in urls:
        page = gm.open(url)
        assert page.status == 200, url
        if page.select("#go"):
            outcome = page.press("#go")
            assert outcome.status in (200, 422), url


def test_a_preview_that_its_own_form_has_overtaken_says_nothing(campaign, player):
    character = approve(build(campaign, player.user))
    act(player, character, "leave", fate="dead", why="")

    late = player.post(reverse("act", args=[character.pk, "leave"]), {"action": "preview"}, htmx=True)

    assert late.status == 204


def test_opening_and_previewing_an_action_rolls_nothing(dice_form, dice):
    dice += [4]

    dice_form.send({"action": "preview"}, htmx=True)

    assert not Entry.objects.exists()
    assert dice == [4]


def test_an_action_sent_twice_rolls_once(dice_form, dice):
    dice += [4]

    first = dice_form.send()
    repeat = dice_form.send()

    assert "Rolled 4 on d6" in first.text("#latest")
    assert "Rolled 4 on d6" in repeat.text("#latest")
    assert Entry.objects.count() == 1


def test_typed_dice_are_refused_without_the_gms_leave(dice_form):
    page = dice_form.send({"dice.dice": "6"})

    assert page.status == 409


def test_a_typed_die_must_be_a_face_that_the_die_has(dice_form):
    Campaign.objects.update(typed_play_dice=True)

    page = dice_form.send({"dice.dice": "7"})

    assert "Type one number from 1 to 6" in page.text(".fault")


def test_a_typed_die_is_labelled_in_the_log(dice_form):
    Campaign.objects.update(typed_play_dice=True)

    page = dice_form.send({"dice.dice": "6"})

    assert "Rolled 6 on d6. 6 typed in" in page.text("#latest")


def test_a_character_cannot_spend_more_than_it_has(wulfric, player):
    page = move_money(player, wulfric, "spend", sovereigns=999)

    assert page.status == 422
    assert values(wulfric)["money_pence"] == 20_000


@pytest.mark.django_db(transaction=True)
def test_two_purchases_at_once_cannot_overspend(aldith, fellow):
    ten_tents = {"q.gear.purse.tent": 10}
    price = 720
    first_tab = fellow.open("act", aldith, "buy").form("#go").copy()
    second_tab = fellow.open("act", aldith, "buy").form("#go").copy()

    pages = at_once(partial(first_tab.send, ten_tents), partial(second_tab.send, ten_tents))

    assert sorted(page.status for page in pages) == [200, 422]
    assert values(aldith)["money_pence"] == 960 - price
    assert values(aldith)["gear"] == ["Tent × 10"]


def test_a_gift_of_money_changes_both_sheets(wulfric, aldith, player):
    move_money(player, wulfric, "give", sovereigns=1, shillings=2, target=aldith.pk)

    gift = SOVEREIGN + 2 * SHILLING
    assert values(wulfric)["money_pence"] == 20_000 - gift
    assert values(aldith)["money_pence"] == 960 + gift


def test_an_adjustment_keeps_to_a_scores_bounds(wulfric, gm):
    # Wulfric's Social Class is 15.
    page = act(gm, wulfric, "adjust", fact="social_class", amount=-16, why="Ruin")

    assert "cannot go below 0" in page.text(".notice")


def test_an_advancement_waits_for_the_gm_if_the_campaign_asks_for_approval(campaign, wulfric, gm, player):
    Campaign.objects.update(approve_advancement=True)

    act(player, wulfric, "level", calling="warrior")
    second_request = act(player, wulfric, "level", calling="warrior")
    assert second_request.status == 422
    assert values(wulfric)["level.warrior"] == 0
    assert "Reached level 1" in gm.open("home").text()

    gm.open("log", campaign).press("Approve")
    assert values(wulfric)["level.warrior"] == 1


def test_what_was_done_in_play_survives_a_move_to_new_rules(campaign, wulfric, gm):
    act(gm, wulfric, "adjust", fact="physique", amount=2, why="Hard labour")
    new_grade = {"skills.swimming.grade": "yes"}
    act(gm, wulfric, "adjust", fact="=skills.swimming.grade", why="Thrown in", **new_grade)
    set_rules(gm, campaign, social_rank_limit=18)

    gm.open("move-all", campaign).press("Move them all")

    wulfric.refresh_from_db()
    assert wulfric.revision == campaign.revision
    assert values(wulfric)["physique"] == 15 + 2
    assert values(wulfric)["skill.swimming"] == "yes"
