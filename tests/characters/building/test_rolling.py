"""Rolling a step's dice: once only, never in a preview, and by hand only with the GM's leave."""

import pytest

from campaigns.models import Campaign
from characters.models import Method
from tests.cases import knight
from tests.factories import build
from tests.web import at_once


@pytest.fixture
def unrolled(campaign, player):
    """A draft that has yet to roll the two dice for its aspecting."""
    return build(campaign, player.user, knight(without=["aspecting"]))


@pytest.fixture
def roll_form(unrolled, player):
    return player.open("step", unrolled, "aspecting").form("Roll")


@pytest.mark.django_db(transaction=True)
def test_a_roll_sent_twice_at_once_and_again_later_is_stored_once(unrolled, roll_form):
    first, second = at_once(roll_form.copy().send, roll_form.copy().send)
    later = roll_form.send()

    assert unrolled.rolls.filter(key="aspecting").count() == 1
    assert first.text(".throws") == second.text(".throws") == later.text(".throws")


def test_a_repeated_click_does_not_roll_the_next_dice(campaign, player):
    character = build(campaign, player.user, knight(without=["bogey_count"]))
    form = player.open("step", character, "bogeys").form("Roll")

    form.send()
    form.send()

    assert not character.rolls.filter(key="bogey.1").exists()


def test_a_preview_stores_nothing(unrolled, roll_form):
    before = list(unrolled.rolls.values())

    page = roll_form.send({"action": "preview"}, htmx=True)

    assert page.status == 200
    assert list(unrolled.rolls.values()) == before


def test_typed_dice_are_refused_without_the_gms_leave(roll_form):
    page = roll_form.send({"dice.aspecting": "6 6"})

    assert page.status == 409


def test_typed_dice_must_be_faces_that_the_dice_have(roll_form):
    Campaign.objects.update(typed_dice=True)

    page = roll_form.send({"dice.aspecting": "6 7"})

    assert "Type 2 numbers from 1 to 6" in page.text(".fault")


def test_typed_dice_are_stored_and_labelled_for_the_gm(unrolled, roll_form, gm):
    Campaign.objects.update(typed_dice=True)

    roll_form.send({"dice.aspecting": "6 6"})

    assert unrolled.rolls.get(method=Method.TYPED).faces == [6, 6]
    assert "Typed in from real dice Aspecting (6, 6)" in gm.open("review", unrolled).text(".first")
